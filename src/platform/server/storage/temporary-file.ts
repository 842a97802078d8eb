import { randomUUID } from 'node:crypto';
import { type FileHandle, open, unlink } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type Content, PIECE_BYTES } from './content';
import { storeFailed } from './store-failed';

/** Writes all of `pieces` to the disk, and keeps them there until `work` ends. */
export async function withTemporaryFile<T>(
  pieces: AsyncIterable<Uint8Array>,
  work: (content: Content) => Promise<T>,
): Promise<T> {
  const path = join(tmpdir(), `trabajos-upload-${randomUUID()}`);
  const file = await open(path, 'wx+', 0o600).catch(storeFailed);
  try {
    // An open file needs no name. Without one, the system frees it even if this process is killed.
    await unlink(path).catch(storeFailed);
    let length = 0;
    for await (const piece of gathered(pieces)) {
      await file.appendFile(piece).catch(storeFailed);
      length += piece.length;
    }
    return await work({
      length,
      read: (start, end) => readPart(file, start, Math.min(end, length)).catch(storeFailed),
    });
  } finally {
    await file.close();
  }
}

/** Each write waits for a thread, and a connection gives little at a time. */
async function* gathered(pieces: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  const batch = Buffer.allocUnsafeSlow(PIECE_BYTES);
  let filled = 0;
  for await (const piece of pieces) {
    if (filled + piece.length > batch.length) {
      yield batch.subarray(0, filled);
      filled = 0;
    }
    if (piece.length > batch.length) {
      yield piece;
    } else {
      batch.set(piece, filled);
      filled += piece.length;
    }
  }
  yield batch.subarray(0, filled);
}

async function readPart(file: FileHandle, start: number, end: number): Promise<Buffer> {
  const { buffer, bytesRead } = await file.read(Buffer.allocUnsafeSlow(Math.max(end - start, 0)), { position: start });
  if (bytesRead < buffer.length) throw new Error('A temporary file was cut short');
  return buffer;
}
