import { StorageError } from '../../domain/storage-errors';

export interface RelatedParts {
  /** JSON that describes the file. */
  description: Buffer;
  content: Buffer;
}

const BLANK_LINE = '\r\n\r\n';

/** Splits a `multipart/related` upload. Form parsers cannot: its two parts have no `Content-Disposition`. */
export function splitMultipart(contentType: string, body: Buffer): RelatedParts {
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
