import sharp, { type Metadata } from 'sharp';
import type { ImageFormat } from '../../domain/formats';
import { LONGEST_SIDE, MAX_JPEG_PIXELS, MAX_PIXELS, MEGABYTE } from '../../domain/limits';
import { layoutOfHeic } from './decode-heic';
import { jpegSamplesPerPixel } from './jpeg-sampling';
import { shrunkShape } from './shrink-rows';

// These figures were measured with sharp 0.35. The `uploads-load` benchmark shows whether they still hold.

/** The stored picture and its copies, while they are encoded. */
const RESULT_BYTES = 30 * MEGABYTE;
const HEIC_THREAD_BYTES = 30 * MEGABYTE;
/** The decoder's frame, its copy, and the same in RGBA, at up to 16 bits. */
const HEIC_TILE_BYTES_PER_PIXEL = 12;

export interface ImageCost {
  hasTooManyPixels: boolean;
  /** The memory that redrawing it takes at its peak. */
  bytes: number;
}

/** Reads only the header. */
export async function costOf(file: Buffer, format: ImageFormat): Promise<ImageCost> {
  if (format === 'heic') return costOfHeic(file);
  const header = await sharp(file, { limitInputPixels: false }).metadata();
  const pixels = header.width * header.height;
  return {
    hasTooManyPixels: pixels > (format === 'jpeg' ? MAX_JPEG_PIXELS : MAX_PIXELS),
    bytes: file.length + RESULT_BYTES + rowsInUse(header, format) + pixels * heldPerPixel(file, header, format),
  };
}

const bytesPerPixel = ({ channels, depth }: Metadata): number => channels * (depth === 'uchar' ? 1 : 2);

/** Resizing keeps many rows at hand, so a very wide image is costly even when it is read as a stream. */
function rowsInUse(header: Metadata, format: ImageFormat): number {
  const shrinksOnLoad = format === 'jpeg' || format === 'webp';
  const width = shrinksOnLoad ? Math.min(header.width, 2 * LONGEST_SIDE) : header.width;
  return width * bytesPerPixel(header) * Math.min(2 * header.height + 160, 2000);
}

/** What the decoder keeps of the whole image before it gives out the first row. */
function heldPerPixel(file: Buffer, header: Metadata, format: Exclude<ImageFormat, 'heic'>): number {
  switch (format) {
    case 'jpeg':
      return header.isProgressive ? 2 * (jpegSamplesPerPixel(file) ?? header.channels) : 0;
    case 'png':
      return header.isProgressive ? bytesPerPixel(header) : 0;
    case 'gif':
    case 'webp':
      return 5;
    case 'avif':
      return 12 + bytesPerPixel(header);
  }
}

async function costOfHeic(file: Buffer): Promise<ImageCost> {
  const layout = await layoutOfHeic(file);
  const { width, height, tileWidth, tileHeight } = layout;
  const shrunk = shrunkShape(layout);
  const bandOfTiles = width * tileHeight * 4 + tileWidth * tileHeight * HEIC_TILE_BYTES_PER_PIXEL;
  // The file is in this thread, in the other one, and in the decoder's own memory.
  const decoding = 3 * file.length + HEIC_THREAD_BYTES + bandOfTiles;
  return {
    hasTooManyPixels: width * height > MAX_PIXELS,
    bytes: decoding + shrunk.width * shrunk.height * shrunk.channels + RESULT_BYTES,
  };
}
