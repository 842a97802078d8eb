import { availableParallelism } from 'node:os';
import pLimit from 'p-limit';
import sharp, { type Sharp } from 'sharp';
import type { ImageFormat } from '../../domain/formats';
import { IMAGE_WIDTHS, LONGEST_SIDE, MAX_PIXELS } from '../../domain/limits';
import { StorageError } from '../../domain/storage-errors';
import { decodeHeic } from './decode-heic';

export interface PreparedImage {
  bytes: Buffer;
  contentType: string;
  width: number;
  height: number;
  /** WebP, by the width that each was made for. */
  copies: Map<number, Buffer>;
}

/** Every browser shows these three, so the rest become the nearest of them. */
const STORED_AS = { jpeg: 'jpeg', heic: 'jpeg', avif: 'jpeg', png: 'png', gif: 'png', webp: 'webp' } as const;

// Node has four threads for native work, which reading files and hashing passwords need too. A core is left for requests.
const inTurn = pLimit(availableParallelism() > 2 ? 2 : 1);

// No image is read twice, so its cache would only hold on to memory.
sharp.cache(false);

/** Draws the image afresh from its pixels: upright, in sRGB, and with nothing else that the file carried. */
export async function prepareImage(bytes: Buffer, format: ImageFormat): Promise<PreparedImage> {
  if (format === 'heic') return inTurn(async () => redraw(await decodeHeic(bytes), format).catch(refuseAsDamaged));

  // Only the header is read, so an oversized image is refused without waiting for its turn.
  const { width, height } = await sharp(bytes, { limitInputPixels: false }).metadata().catch(refuseAsDamaged);
  if (width * height > MAX_PIXELS) throw new StorageError('tooManyPixels');
  // Many phones write JPEGs that draw a warning and look fine.
  const image = sharp(bytes, { failOn: 'error', autoOrient: true, limitInputPixels: MAX_PIXELS });
  return inTurn(() => redraw(image, format).catch(refuseAsDamaged));
}

async function redraw(image: Sharp, format: ImageFormat): Promise<PreparedImage> {
  const storedAs = STORED_AS[format];
  const { data, info } = await image
    .resize(LONGEST_SIDE, LONGEST_SIDE, { fit: 'inside', withoutEnlargement: true })
    .flatten(storedAs === 'jpeg' && { background: 'white' })
    .raw()
    .toBuffer({ resolveWithObject: true });
  const { width, height, channels } = info;
  const pixels = (): Sharp => sharp(data, { raw: { width, height, channels } });

  const copies = new Map<number, Buffer>();
  for (const wanted of IMAGE_WIDTHS) {
    const copy = pixels().resize({ width: wanted, withoutEnlargement: true }).webp({ quality: 75, effort: 2 });
    copies.set(wanted, await copy.toBuffer());
  }
  const whole = storedAs === 'png' ? pixels().png() : pixels().toFormat(storedAs, { quality: 85 });
  return { bytes: await whole.toBuffer(), contentType: `image/${storedAs}`, width, height, copies };
}

function refuseAsDamaged(cause: unknown): never {
  throw new StorageError('damaged', cause);
}
