import { createHash, randomUUID } from 'node:crypto';
import { setImmediate } from 'node:timers/promises';
import type { Scope } from '@/platform/server/context';
import { newId } from '@/platform/server/ids';
import { type Content, contentOf, piecesOf } from '@/platform/server/storage/content';
import { daysAfter } from '@/platform/shared/dates';
import { type Format, formatOf, PDF, SIGNATURE_BYTES } from '../domain/formats';
import { MAX_FILE_BYTES } from '../domain/limits';
import { type GivenMetadata, labelsAfter } from '../domain/object-metadata';
import { folderOf } from '../domain/paths';
import { StorageError, wrongFormat } from '../domain/storage-errors';
import { blobKey } from './file-rows';
import { prepareImage } from './images/prepare-image';
import type { FileRow, files } from './tables';

/** How long a file that was uploaded for a form waits for the form to be sent. */
const TEMPORARY_DAYS = 7;
const PDF_END = '%%EOF';

export interface Arrival {
  ownerId: string;
  path: string;
  given: GivenMetadata;
}

/** A file's row before it is written. */
export type NewFile = typeof files.$inferInsert & Pick<FileRow, 'id' | 'image'>;

export interface PreparedFile {
  file: NewFile;
  /** What goes into the store, by key. */
  blobs: [string, Buffer | Content][];
}

export function checkSize(size: number): void {
  if (size === 0) throw new StorageError('empty');
  if (size > MAX_FILE_BYTES) throw new StorageError('tooLarge');
}

export async function checkFormat({ ownerId, path }: Arrival, content: Content): Promise<Format> {
  const folder = folderOf(path, ownerId) ?? 'photos';
  const format = formatOf(await content.read(0, SIGNATURE_BYTES), folder);
  if (!format) throw wrongFormat(folder);
  return format;
}

/** Checks what was sent, and redraws it if it is an image. It writes nothing. */
export async function prepareFile({ now }: Scope, arrival: Arrival, sent: Content): Promise<PreparedFile> {
  const { ownerId, path, given } = arrival;
  checkSize(sent.length);
  const format = await checkFormat(arrival, sent);
  if (given.md5Hash && given.md5Hash !== (await md5Of(sent))) throw new StorageError('wrongChecksum');
  if (format === 'pdf' && !(await hasPdfEnd(sent))) throw new StorageError('damaged');

  const image = format === 'pdf' ? null : await prepareImage(ownerId, sent, format);
  const [bytes, copies] = [image?.bytes ?? sent, [...(image?.copies ?? [])]];
  const file: NewFile = {
    id: newId(),
    ownerId,
    path,
    contentType: image?.contentType ?? PDF,
    size: bytes.length,
    md5Hash: await md5Of(contentOf(bytes)),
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
  const copyBlobs = copies.map(([width, copy]): [string, Buffer] => [blobKey(file.id, width), copy]);
  return { file, blobs: [[blobKey(file.id), bytes], ...copyBlobs] };
}

async function hasPdfEnd(content: Content): Promise<boolean> {
  // It is nearly always in the last line.
  if ((await content.read(Math.max(content.length - 1024, 0), content.length)).includes(PDF_END)) return true;
  let before = '';
  for await (const piece of piecesOf(content)) {
    // The mark may lie across two pieces.
    if (piece.includes(PDF_END) || (before + piece.toString('latin1', 0, PDF_END.length)).includes(PDF_END))
      return true;
    before = piece.subarray(-PDF_END.length).toString('latin1');
  }
  return false;
}

/** In pieces, because hashing a large file at once would hold up other requests. */
async function md5Of(content: Content): Promise<string> {
  const hash = createHash('md5');
  for await (const piece of piecesOf(content)) {
    hash.update(piece);
    await setImmediate();
  }
  return hash.digest('base64');
}
