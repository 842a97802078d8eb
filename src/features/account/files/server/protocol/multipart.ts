import { type Content, readWhole, sliceOf } from '@/platform/server/storage/content';
import { StorageError } from '../../domain/storage-errors';

export interface RelatedParts<Bytes> {
  /** JSON that describes the file. */
  description: Buffer;
  content: Bytes;
}

const BLANK_LINE = '\r\n\r\n';
/** Room at each end of the body for all that is not the file. */
const END_BYTES = 64 * 1024;

/** Finds the parts of a body of any size by reading only its two ends. */
export async function readMultipart(contentType: string, body: Content): Promise<RelatedParts<Content>> {
  const isShort = body.length <= 2 * END_BYTES;
  const ends = isShort
    ? await readWhole(body)
    : Buffer.concat([await body.read(0, END_BYTES), await body.read(body.length - END_BYTES, body.length)]);
  const { description, content } = splitMultipart(contentType, ends);
  const before = content.byteOffset - ends.byteOffset;
  const after = ends.length - before - content.length;
  if (!isShort && Math.max(before, after) > END_BYTES) throw new StorageError('badRequest');
  return { description, content: sliceOf(body, before, body.length - after) };
}

/** Splits a `multipart/related` upload. Form parsers cannot: its two parts have no `Content-Disposition`. */
export function splitMultipart(contentType: string, body: Buffer): RelatedParts<Buffer> {
  const [, quoted, bare] =
    contentType.match(/^multipart\/related\s*;(?:.*;)?\s*boundary=(?:"([^"]+)"|([^\s;"]+))/i) ?? [];
  const boundary = quoted ?? bare;
  if (!boundary) throw new StorageError('badRequest');

  function after(text: string, from: number): number {
    const at = body.indexOf(text, from, 'latin1');
    if (at < 0) throw new StorageError('badRequest');
    return at + text.length;
  }

  const delimiter = `\r\n--${boundary}`;
  const descriptionStart = after(BLANK_LINE, after(`--${boundary}`, 0));
  const secondPart = after(delimiter, descriptionStart);
  const contentStart = after(BLANK_LINE, secondPart);
  // From the end, so that a file which happens to hold the boundary arrives whole.
  const contentEnd = body.lastIndexOf(`${delimiter}--`, undefined, 'latin1');
  if (contentEnd < contentStart) throw new StorageError('badRequest');

  return {
    description: body.subarray(descriptionStart, secondPart - delimiter.length),
    content: body.subarray(contentStart, contentEnd),
  };
}
