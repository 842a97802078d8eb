import { eq } from 'drizzle-orm';
import { lockUser } from '@/features/account/accounts/server';
import { inTransaction, type Scope } from '@/platform/server/context';
import { theRow } from '@/platform/server/database/database';
import { contentOf } from '@/platform/server/storage/content';
import { daysAfter } from '@/platform/shared/dates';
import { blobKeysOf, clearPath, requireRoom } from './file-rows';
import { keepBlobs, removeBlobsAt, removeLooseBlobsNow } from './loose-blobs';
import { type Arrival, type NewFile, type PreparedFile, prepareFile } from './prepare-file';
import { type FileRow, files } from './tables';

/** Far longer than writing a file takes. After a crash, this is when its bytes and its share of the quota are freed. */
export function writingDeadline({ services }: Scope): Date {
  return daysAfter(services.clock(), 1 / 24);
}

/** Puts the bytes in the store, and then has `record` write the row. Call it outside a transaction. */
export async function storeFile<Stored>(
  outer: Scope,
  prepared: PreparedFile,
  record: (scope: Scope) => Promise<Stored>,
): Promise<Stored> {
  const { file } = prepared;
  const spare = blobKeysOf(file);
  await putBlobs(outer, prepared);
  try {
    return await inTransaction(outer, async (scope) => {
      await lockUser(scope, file.ownerId);
      spare.push(...(await scope.db.select().from(files).where(eq(files.path, file.path))).flatMap(blobKeysOf));
      return record(scope);
    });
  } finally {
    // The new file or the one that it replaces, whichever is not at that path now.
    await removeLooseBlobsNow(outer, spare);
  }
}

/** For bytes that the server made itself. `recordFile` completes it. */
export async function stageFile(scope: Scope, arrival: Arrival, bytes: Buffer): Promise<NewFile> {
  const prepared = await prepareFile(scope, arrival, contentOf(bytes));
  await putBlobs(scope, prepared);
  return prepared.file;
}

async function putBlobs(scope: Scope, { file, blobs }: PreparedFile): Promise<void> {
  await removeBlobsAt(scope, blobKeysOf(file), writingDeadline(scope));
  await Promise.all(blobs.map(([key, bytes]) => scope.services.storage.put(key, bytes)));
}

export async function recordFile(scope: Scope, file: NewFile): Promise<FileRow> {
  await requireRoom(scope, file.ownerId, file.path, file.size);
  await clearPath(scope, file.path);
  await keepBlobs(scope, blobKeysOf(file));
  return theRow(await scope.db.insert(files).values(file).returning());
}
