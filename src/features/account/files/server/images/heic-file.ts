import libheif from 'libheif-js/wasm-bundle.js';

const RGB = 1;
const INTERLEAVED_RGBA = 11;
const INTERLEAVED_PLANE = 10;
/** The library's default, where it takes options. */
const NO_OPTIONS = 0;
const UPRIGHT = 1;

/** As it is shown, after any turn or mirroring. An image that is not a grid is one tile. */
export interface HeicLayout {
  width: number;
  height: number;
  hasAlpha: boolean;
  tileWidth: number;
  tileHeight: number;
}

export interface HeicFile {
  layout: HeicLayout;
  /** RGBA, from the top. Each row is overwritten by the next. */
  rows(): Iterable<Uint8Array>;
}

interface Grid {
  columns: number;
  tileWidth: number;
  tileHeight: number;
  /** The tiles overhang the image, and after a turn they do so at the top or the left. */
  top: number;
  left: number;
}

/** Where the library writes its errors and its results. */
const [error, result] = [libheif._malloc(16), libheif._malloc(256)];

const wordAt = (address: number, index = 0): number => libheif.HEAPU32[address / 4 + index] ?? 0;

function call(name: string, ...args: number[]): number {
  const run = libheif[`_heif_${name}`];
  if (!run) throw new Error(`libheif has no ${name}`);
  return run(...args);
}

/** For the functions that can fail. Returns the first word of the result. */
function attempt(name: string, ...args: number[]): number {
  call(name, error, ...args);
  if (wordAt(error) !== 0) throw new Error(`libheif failed in ${name} with ${wordAt(error)}`);
  return wordAt(result);
}

/** Phones store a photo as a grid, and only the C interface can decode a tile at a time. Use it in a thread that ends. */
export function openHeic(bytes: Uint8Array): HeicFile {
  const [context, address] = [call('context_alloc'), libheif._malloc(bytes.length)];
  libheif.HEAPU8.set(bytes, address);
  attempt('context_read_from_memory_without_copy', context, address, bytes.length, NO_OPTIONS);
  const handle = attempt('context_get_primary_image_handle', context, result);
  const [width, height] = [call('image_handle_get_width', handle), call('image_handle_get_height', handle)];
  const hasAlpha = call('image_handle_has_alpha_channel', handle) !== 0;

  // Transparency is a second image, whose tiles need not match.
  const grid = hasAlpha ? null : gridOf(handle, width, height);
  const { columns, tileWidth, tileHeight, top, left } = grid ?? wholeAsGrid(width, height);
  const decode = (column: number, band: number): number =>
    grid
      ? attempt('image_handle_decode_image_tile', handle, result, RGB, INTERLEAVED_RGBA, NO_OPTIONS, column, band)
      : attempt('decode_image', handle, result, RGB, INTERLEAVED_RGBA, NO_OPTIONS);

  function* rows(): Iterable<Uint8Array> {
    const row = new Uint8Array(columns * tileWidth * 4);
    for (let band = 0; band * tileHeight < top + height; band++) {
      const tiles = Array.from({ length: columns }, (_, column) => decode(column, band));
      const planes = tiles.map((tile) => planeOf(tile, tileWidth, tileHeight));
      const bandTop = band * tileHeight - top;
      for (let y = Math.max(-bandTop, 0); y < Math.min(tileHeight, height - bandTop); y++) {
        for (const [column, { start, stride }] of planes.entries()) {
          const from = start + y * stride;
          row.set(libheif.HEAPU8.subarray(from, from + tileWidth * 4), column * tileWidth * 4);
        }
        yield row.subarray(left * 4, (left + width) * 4);
      }
      for (const tile of tiles) call('image_release', tile);
    }
  }
  return { layout: { width, height, hasAlpha, tileWidth, tileHeight }, rows };
}

function wholeAsGrid(width: number, height: number): Grid {
  return { columns: 1, tileWidth: width, tileHeight: height, top: 0, left: 0 };
}

/** Null for an image that must be decoded whole: a single tile, or a grid that is cropped. */
function gridOf(handle: number, width: number, height: number): Grid | null {
  attempt('image_handle_get_image_tiling', handle, UPRIGHT, result);
  // By their places in `struct heif_image_tiling`.
  const field = (place: number): number => wordAt(result, place);
  const [columns, rows, tileWidth, tileHeight] = [field(1), field(2), field(3), field(4)];
  if (columns * rows <= 1 || field(5) !== width || field(6) !== height) return null;

  const top = overhang(field(7), rows, tileHeight, height);
  const left = overhang(field(8), columns, tileWidth, width);
  return top === null || left === null ? null : { columns, tileWidth, tileHeight, top, left };
}

/** libheif 1.23 says on which side the tiles overhang, but gives the part of the last tile that is used as the amount. */
function overhang(reported: number, tiles: number, tileSize: number, size: number): number | null {
  const spare = tiles * tileSize - size;
  if (spare < 0 || spare >= tileSize) return null;
  if (reported === 0) return 0;
  return reported === spare || reported === tileSize - spare ? spare : null;
}

function planeOf(image: number, width: number, height: number): { start: number; stride: number } {
  const sizeOf = (side: string): number => call(`image_get_${side}`, image, INTERLEAVED_PLANE);
  if (sizeOf('width') < width || sizeOf('height') < height) throw new Error('A tile is smaller than its grid says');
  return { start: call('image_get_plane_readonly', image, INTERLEAVED_PLANE, result), stride: wordAt(result) };
}
