import { and, eq, gt, isNull, sql } from 'drizzle-orm';
import { type Context, inTransaction, type Scope } from '@/platform/server/context';
import { theRow } from '@/platform/server/database/database';
import { newId } from '@/platform/server/ids';
import { readBlob } from '@/platform/server/storage/blob-store';
import { daysAfter } from '@/platform/shared/dates';
import { id as anId } from '@/platform/shared/schemas';
import { SIGNATURE_BYTES } from '../domain/formats';
import { StorageError } from '../domain/storage-errors';
import { findFile, requireRoom } from './file-rows';
import { removeBlobsAt } from './loose-blobs';
import { type Arrival, checkFormat, checkSize, recordFile, storeFile } from './store-file';
import { type FileRow, type UploadRow, uploads } from './tables';

const LIFETIME_DAYS = 1;
/** Twice what the largest file needs at the smallest usual chunk size. */
const MAX_CHUNKS = 200;

export async function startUpload(outer: Scope, arrival: Arrival, size: number): Promise<UploadRow> {
  checkSize(size);
  return inTransaction(outer, async (scope) => {
    await requireRoom(scope, arrival.ownerId, arrival.path, size);
    const expiresAt = daysAfter(scope.now, LIFETIME_DAYS);
    return theRow(
      await scope.db
        .insert(uploads)
        .values({ ...arrival, size, expiresAt })
        .returning(),
    );
  });
}

export async function findUpload({ db, now, actor }: Context, id: string): Promise<UploadRow> {
  const [upload] = anId.safeParse(id).success
    ? await db
        .select()
        .from(uploads)
        .where(and(eq(uploads.id, id), gt(uploads.expiresAt, now)))
    : [];
  if (!upload) throw new StorageError('noUpload');
  if (upload.ownerId !== actor.id) throw new StorageError('notYours');
  return upload;
}

/** Bytes that are here already are skipped, so a client whose answer was lost can simply send its chunk again. */
export async function addChunk(context: Context, upload: UploadRow, offset: number, chunk: Buffer): Promise<UploadRow> {
  if (offset > upload.received || offset + chunk.length > upload.size) throw new StorageError('wrongSize');
  const fresh = chunk.subarray(upload.received - offset);
  if (fresh.length === 0) return upload;
  if (upload.chunkKeys.length >= MAX_CHUNKS) throw new StorageError('badRequest');
  if (offset === 0 && chunk.length >= SIGNATURE_BYTES) {
    await endingOnRefusal(context, upload, async () => checkFormat(upload, chunk));
  }

  const key = `uploads/${newId()}`;
  await removeBlobsAt(context, [key], upload.expiresAt);
  await context.services.storage.put(key, fresh);
  const [grown] = await context.db
    .update(uploads)
    .set({ received: upload.received + fresh.length, chunkKeys: sql`array_append(${uploads.chunkKeys}, ${key})` })
    .where(and(eq(uploads.id, upload.id), eq(uploads.received, upload.received)))
    .returning();
  if (grown) return grown;

  // Another request got its chunk in first.
  await removeBlobsAt(context, [key], context.now);
  return addChunk(context, await findUpload(context, upload.id), offset, chunk);
}

const finishing = new Map<string, Promise<FileRow>>();

/** Requests that overlap share the work, or each would hold the whole file in memory and wait to redraw it. */
export async function finishUpload(context: Context, { id, received, size }: UploadRow): Promise<FileRow> {
  if (received < size) throw new StorageError('wrongSize');
  const file = finishing.get(id) ?? joinChunks(context, id).finally(() => finishing.delete(id));
  finishing.set(id, file);
  return file;
}

/** The upload's row outlives this, because a client that missed the answer asks again. */
async function joinChunks(context: Context, id: string): Promise<FileRow> {
  const upload = await findUpload(context, id);
  if (upload.finishedAt) return findFile(context, upload.path);

  const chunks = await Promise.all(upload.chunkKeys.map((key) => readBlob(context.services.storage, key)));
  return endingOnRefusal(context, upload, () =>
    storeFile(context, upload, Buffer.concat(chunks), async (scope, staged) => {
      const [isFirst] = await scope.db
        .update(uploads)
        .set({ finishedAt: scope.now })
        .where(isUnfinished(upload))
        .returning({ id: uploads.id });
      if (!isFirst) return findFile(scope, upload.path);
      await removeBlobsAt(scope, upload.chunkKeys, scope.now);
      return recordFile(scope, staged);
    }),
  );
}

export async function cancelUpload(scope: Scope, upload: UploadRow): Promise<void> {
  const [gone] = await scope.db.delete(uploads).where(isUnfinished(upload)).returning();
  await removeBlobsAt(scope, gone?.chunkKeys ?? [], scope.now);
}

function isUnfinished({ id }: UploadRow): ReturnType<typeof and> {
  return and(eq(uploads.id, id), isNull(uploads.finishedAt));
}

/** A refused file gives its room back at once. After any other failure the upload can still be resumed. */
async function endingOnRefusal<T>(scope: Scope, upload: UploadRow, work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof StorageError) await cancelUpload(scope, upload);
    throw error;
  }
}
