import { createHash, randomUUID } from 'node:crypto';
import { setImmediate } from 'node:timers/promises';
import { inTransaction, type Scope } from '@/platform/server/context';
import { theRow } from '@/platform/server/database/database';
import { newId } from '@/platform/server/ids';
import { daysAfter } from '@/platform/shared/dates';
import { type Format, formatOf, PDF } from '../domain/formats';
import { MAX_FILE_BYTES, MEGABYTE } from '../domain/limits';
import { type GivenMetadata, labelsAfter } from '../domain/object-metadata';
import { folderOf } from '../domain/paths';
import { StorageError, wrongFormat } from '../domain/storage-errors';
import { blobKey, blobKeysOf, clearPath, requireRoom } from './file-rows';
import { keepBlobs, removeBlobsAt, removeLooseBlobsNow } from './loose-blobs';
import { type FileRow, files } from './tables';

/** How long a file that was uploaded for a form waits for the form to be sent. */
const TEMPORARY_DAYS = 7;

export interface Arrival {
  ownerId: string;
  path: string;
  given: GivenMetadata;
}

/** A file whose bytes are in the store and whose row is not written yet. */
export type StagedFile = typeof files.$inferInsert & Pick<FileRow, 'id' | 'image'>;

export function checkSize(size: number): void {
  if (size === 0) throw new StorageError('empty');
  if (size > MAX_FILE_BYTES) throw new StorageError('tooLarge');
}

export function checkFormat({ ownerId, path }: Arrival, start: Buffer): Format {
  const folder = folderOf(path, ownerId) ?? 'photos';
  const format = formatOf(start, folder);
  if (!format) throw wrongFormat(folder);
  return format;
}

/** Call it outside a transaction: it waits on the image queue and the file store. */
export async function storeFile<Stored>(
  scope: Scope,
  arrival: Arrival,
  bytes: Buffer,
  record: (scope: Scope, file: StagedFile) => Promise<Stored>,
): Promise<Stored> {
  const staged = await stageFile(scope, arrival, bytes);
  try {
    return await inTransaction(scope, (inner) => record(inner, staged));
  } finally {
    await removeLooseBlobsNow(scope, blobKeysOf(staged));
  }
}

export async function stageFile(scope: Scope, arrival: Arrival, sent: Buffer): Promise<StagedFile> {
  const { ownerId, path, given } = arrival;
  const { now, services } = scope;
  checkSize(sent.length);
  const format = checkFormat(arrival, sent);
  if (given.md5Hash && given.md5Hash !== (await md5Of(sent))) throw new StorageError('wrongChecksum');
  if (format === 'pdf' && !sent.includes('%%EOF')) throw new StorageError('damaged');

  // Loaded with the first image, so that sharp does not slow every start and every command.
  const { prepareImage } = await import('./images/prepare-image');
  const image = format === 'pdf' ? null : await prepareImage(sent, format);
  const [bytes, copies] = [image?.bytes ?? sent, [...(image?.copies ?? [])]];
  const file: StagedFile = {
    id: newId(),
    ownerId,
    path,
    contentType: image?.contentType ?? PDF,
    size: bytes.length,
    md5Hash: await md5Of(bytes),
    image: image && {
      width: image.width,
      height: image.height,
      copies: Object.fromEntries(copies.map(([width, copy]) => [width, copy.length])),
    },
    downloadToken: folderOf(path, ownerId) === 'photos' ? randomUUID() : null,
    labels: labelsAfter({}, given) ?? {},
    expiresAt: given.metadata?.temporary === 'true' ? daysAfter(now, TEMPORARY_DAYS) : null,
    createdAt: now,
    updatedAt: now,
  };

  await removeBlobsAt(scope, blobKeysOf(file), daysAfter(now, 1 / 24));
  await Promise.all([
    services.storage.put(blobKey(file.id), bytes),
    ...copies.map(([width, copy]) => services.storage.put(blobKey(file.id, width), copy)),
  ]);
  return file;
}

export async function recordFile(scope: Scope, file: StagedFile): Promise<FileRow> {
  await requireRoom(scope, file.ownerId, file.path, file.size);
  await clearPath(scope, file.path);
  await keepBlobs(scope, blobKeysOf(file));
  return theRow(await scope.db.insert(files).values(file).returning());
}

/** In slices, because hashing a large file at once would hold up other requests. */
async function md5Of(bytes: Buffer): Promise<string> {
  const hash = createHash('md5');
  for (let start = 0; start < bytes.length; start += MEGABYTE) {
    hash.update(bytes.subarray(start, start + MEGABYTE));
    await setImmediate();
  }
  return hash.digest('base64');
}
