import { mkdir, open, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { Readable } from 'node:stream';
import type { BlobStore } from './blob-store';
import { piecesOf } from './content';

export function diskStore(folder: string): BlobStore {
  return {
    // No row names a key until this has returned, so nobody can read a half-written file.
    async put(key, bytes) {
      const path = join(folder, key);
      await mkdir(dirname(path), { recursive: true, mode: 0o700 });
      await writeFile(path, Buffer.isBuffer(bytes) ? bytes : piecesOf(bytes), { mode: 0o600, flush: true });
    },
    async open(key, range) {
      const file = await open(join(folder, key)).catch((error: NodeJS.ErrnoException) => {
        if (error.code !== 'ENOENT') throw error;
      });
      return file ? (Readable.toWeb(file.createReadStream(range)) as ReadableStream<Uint8Array>) : null;
    },
    remove: (key) => rm(join(folder, key), { force: true }),
  };
}
