import type { Content } from '@/platform/server/storage/content';
import { withTemporaryFile } from '@/platform/server/storage/temporary-file';
import { MEGABYTE } from '../domain/limits';
import { Turns } from './turns';

const temporarySpace = new Turns({
  inAll: { bytes: 1024 * MEGABYTE, places: 256 },
  // Two of the largest files, or a browser's three largest chunks.
  perPerson: { bytes: 52 * MEGABYTE, places: 6 },
});

export interface IncomingFile {
  ownerId: string;
  /** The most that `pieces` can add up to. */
  maxBytes: number;
  pieces: AsyncIterable<Uint8Array>;
}

/** Nothing is read until it is this file's turn, so what waits is held back by the sender's own connection. */
export function withIncomingFile<T>(
  { ownerId, maxBytes, pieces }: IncomingFile,
  work: (content: Content) => Promise<T>,
): Promise<T> {
  return temporarySpace.take(ownerId, maxBytes, () => withTemporaryFile(pieces, work));
}
