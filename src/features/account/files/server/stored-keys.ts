import type { Db } from '@/platform/server/database/database';
import { blobKeysOf } from './file-rows';
import { files, uploads } from './tables';

/** The bytes that a backup must hold. It can run before an upgrade, so it may read only columns that every release has. */
export async function storedKeys(db: Db): Promise<string[]> {
  const stored = await db.select({ id: files.id, image: files.image }).from(files);
  const arriving = await db.select({ chunkKeys: uploads.chunkKeys, finishedAt: uploads.finishedAt }).from(uploads);
  return [
    ...stored.flatMap(blobKeysOf),
    ...arriving.flatMap(({ chunkKeys, finishedAt }) => (finishedAt ? [] : chunkKeys)),
  ];
}
