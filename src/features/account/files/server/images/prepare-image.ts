import type { Content } from '@/platform/server/storage/content';
import type { ImageFormat } from '../../domain/formats';
import { MAX_DECODED_BYTES, MAX_FILE_BYTES, MEGABYTE } from '../../domain/limits';
import { StorageError } from '../../domain/storage-errors';
import { Turns } from '../turns';
import { inImageProcess } from './image-process';
import type { PreparedImage } from './redraw';

const drawing = new Turns({
  // Room for an ordinary photo beside the heaviest image.
  inAll: { bytes: MAX_DECODED_BYTES + 70 * MEGABYTE, places: 2 },
  perPerson: { bytes: MAX_DECODED_BYTES, places: 1 },
});

// A line of its own, so that an image is refused without waiting for others to be drawn.
const oneFile = { bytes: MAX_FILE_BYTES, places: 1 };
const measuring = new Turns({ inAll: oneFile, perPerson: oneFile });

/** Redraws an image in its owner's turn, unless that would take too much memory. */
export async function prepareImage(ownerId: string, content: Content, format: ImageFormat): Promise<PreparedImage> {
  // The file is sent once for each turn, so that it is not in memory while it waits.
  const cost = await measuring.take(ownerId, content.length, () => inImageProcess('costOf', content, format));
  if (cost.hasTooManyPixels) throw new StorageError('tooManyPixels');
  if (cost.bytes > MAX_DECODED_BYTES) throw new StorageError('tooHeavy');
  return drawing.take(ownerId, cost.bytes, () => inImageProcess('redraw', content, format));
}
