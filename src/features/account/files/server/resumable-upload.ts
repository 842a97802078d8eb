import { and, eq, gt, isNull, sql } from 'drizzle-orm';
import type { Context, Scope } from '@/platform/server/context';
import { newId } from '@/platform/server/ids';
import { readBlobs } from '@/platform/server/storage/blob-store';
import { type Content, sliceOf } from '@/platform/server/storage/content';
import { daysAfter } from '@/platform/shared/dates';
import { id as anId } from '@/platform/shared/schemas';
import { SIGNATURE_BYTES } from '../domain/formats';
import { StorageError } from '../domain/storage-errors';
import { findFile } from './file-rows';
import { withIncomingFile } from './incoming-file';
import { removeBlobsAt, removeLooseBlobsNow } from './loose-blobs';
import { type Arrival, checkFormat, checkSize, prepareFile } from './prepare-file';
import { reserveRoom } from './reserve-room';
import { recordFile, storeFile } from './store-file';
import { type FileRow, type UploadRow, uploads } from './tables';

const LIFETIME_DAYS = 1;
/** Twice what the largest file needs at the smallest usual chunk size. */
const MAX_CHUNKS = 200;

export async function startUpload(scope: Scope, arrival: Arrival, size: number): Promise<UploadRow> {
  checkSize(size);
  return reserveRoom(scope, arrival, size, daysAfter(scope.now, LIFETIME_DAYS));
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
export async function addChunk(context: Context, id: string, offset: number, chunk: Content): Promise<UploadRow> {
  const upload = await findUpload(context, id);
  if (offset > upload.received || offset + chunk.length > upload.size) throw new StorageError('wrongSize');
  const fresh = sliceOf(chunk, upload.received - offset);
  if (fresh.length === 0) return upload;
  if (upload.chunkKeys.length >= MAX_CHUNKS) throw new StorageError('badRequest');
  if (offset === 0 && chunk.length >= SIGNATURE_BYTES) {
    await endingOnRefusal(context, upload, () => checkFormat(upload, chunk));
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
  await removeLooseBlobsNow(context, [key]);
  return addChunk(context, id, offset, chunk);
}

const finishing = new Map<string, Promise<FileRow>>();

/** Requests that overlap share the work, or each would fetch the whole file and wait to redraw it. */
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

  const pieces = readBlobs(context.services.storage, upload.chunkKeys);
  try {
    return await withIncomingFile({ ownerId: upload.ownerId, maxBytes: upload.size, pieces }, (whole) =>
      endingOnRefusal(context, upload, () => storeJoined(context, upload, whole)),
    );
  } catch (error) {
    // Another process may have finished it meanwhile, and removed the chunks that this one was reading.
    if (error instanceof StorageError || !(await findUpload(context, id)).finishedAt) throw error;
    return findFile(context, upload.path);
  }
}

async function storeJoined(context: Context, upload: UploadRow, whole: Content): Promise<FileRow> {
  const prepared = await prepareFile(context, upload, whole);
  const file = await storeFile(context, prepared, async (scope) => {
    const [isFirst] = await scope.db
      .update(uploads)
      .set({ finishedAt: scope.now })
      .where(isUnfinished(upload))
      .returning({ id: uploads.id });
    if (!isFirst) return findFile(scope, upload.path);
    await removeBlobsAt(scope, upload.chunkKeys, scope.now);
    return recordFile(scope, prepared.file);
  });
  await removeLooseBlobsNow(context, upload.chunkKeys);
  return file;
}

export async function cancelUpload(scope: Scope, upload: UploadRow): Promise<void> {
  const [gone] = await scope.db.delete(uploads).where(isUnfinished(upload)).returning();
  await removeLooseBlobsNow(scope, gone?.chunkKeys ?? []);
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
