import { randomBytes } from 'node:crypto';
import { crc32, deflateSync } from 'node:zlib';
import sharp from 'sharp';

export const CAMERA = 'Tattletale Phone';
const EXIF = { IFD0: { Make: CAMERA }, IFD3: { GPSLatitudeRef: 'N', GPSLatitude: '41/1 46/1 12/1' } };

export const A_PDF = Buffer.from('%PDF-1.4\n1 0 obj<</Type/Catalog>>endobj\ntrailer<</Root 1 0 R>>\n%%EOF\n');
export const pdfOf = (bytes: number) =>
  Buffer.concat([A_PDF.subarray(0, 9), randomBytes(bytes - A_PDF.length), A_PDF.subarray(9)]);
export const AN_SVG = Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><script/></svg>');

/** Red on the left and blue on the right, so that a test can tell which way it was turned. */
export function picture(width = 600, height = 400) {
  const halves = Buffer.from([255, 0, 0, 0, 0, 255]);
  return sharp(halves, { raw: { width: 2, height: 1, channels: 3 } }).resize(width, height, {
    fit: 'fill',
    kernel: 'nearest',
  });
}

/** As a phone held upright takes it: lying on its side, with orientation 6 and a position. */
export function phoneJpeg(width = 3000, height = 2000) {
  return picture(width, height).withExif(EXIF).withMetadata({ orientation: 6 }).jpeg().toBuffer();
}

/** Noise hardly compresses, so this is large enough to be sent in several chunks: about 1.2 MB. */
export function heavyJpeg(width = 1200, height = 900) {
  const noise = sharp(randomBytes(width * height * 3), { raw: { width, height, channels: 3 } });
  return noise.jpeg({ quality: 95 }).toBuffer();
}

const u16 = (...values: number[]) => Buffer.from(values.flatMap((value) => [value >> 8, value & 255]));
const u32 = (...values: number[]) => u16(...values.flatMap((value) => [value >>> 16, value & 65_535]));
const join = (...parts: (Buffer | string)[]) => Buffer.concat(parts.map((part) => Buffer.from(part)));

/** One pixel in how many each pass takes, across and down, when both sides are multiples of eight. */
const INTERLACED_PASSES: [number, number][] = [
  [8, 8],
  [8, 8],
  [4, 8],
  [4, 4],
  [2, 4],
  [2, 2],
  [1, 2],
];

/** A valid black PNG, at one bit a pixel unless told otherwise. It is small, however much it decodes to. */
export function hugePng(width: number, height: number, { isDeepColour = false, isInterlaced = false } = {}) {
  const chunk = (type: string, data: Buffer) => join(u32(data.length), type, data, u32(crc32(join(type, data))));
  const [bits, depth, colourType] = isDeepColour ? [64, 16, 6] : [1, 1, 0];
  const passes: [number, number][] = isInterlaced ? INTERLACED_PASSES : [[1, 1]];
  const size = passes.reduce(
    (sum, [across, down]) => sum + (Math.ceil((width / across) * (bits / 8)) + 1) * (height / down),
    0,
  );
  return join(
    Buffer.from('89504e470d0a1a0a', 'hex'),
    chunk('IHDR', join(u32(width, height), Buffer.from([depth, colourType, 0, 0, Number(isInterlaced)]))),
    chunk('IDAT', deflateSync(Buffer.alloc(size), { level: 1 })),
    chunk('IEND', Buffer.alloc(0)),
  );
}

// sharp cannot write HEVC. These are `picture(width, height)` as x265 encoded it: the decoder's set-up, and the one frame.
const SMALL_TILE = {
  width: 96,
  height: 64,
  setup:
    'AQNwAAAAAAAAAAAAHvAA/P34+AAADwMgAAEAGEABDAH//wNwAAADAJAAAAMAAAMAHroCQCEAAQAoQgEBA3AAAAMAkAAAAwAAAwAeoDCBBZbqSSmubAgAAAMACAAAAwAIQCIAAQAHRAHBcrAiQA==',
  frame: 'AAAAMCgBrxmA2Zhi36r//1MTf+Gl0vn6DYN4Il/bxoGAG0I6O6ULU0JytA1drgc/tXc6rA==',
};
const PHONE_TILE = {
  width: 512,
  height: 512,
  setup:
    'AQNwAAAAAAAAAAAAWvAA/P34+AAADwMgAAEAGEABDAH//wNwAAADAJAAAAMAAAMAWroCQCEAAQAnQgEBA3AAAAMAkAAAAwAAAwBaoAQCAIBZbqSTK4BAAAD6AAADAPoCIgABAAZEAcFxgRI=',
  frame:
    'AAAAVigBrxWA98q/+p5v7PaXGVai8beKq7GJtMANTP/+A07v+4fhN6E90H4AAAMAAAR9WwAAAwADow4AAAMAKu2AAAAE/4AAAAMA8BSAAABC2sAAABgW8A7o',
};

/** A HEIC with as many tiles as a phone would use. */
export function fullSizeHeic(width: number, height: number) {
  const [columns, rows] = [Math.ceil(width / PHONE_TILE.width), Math.ceil(height / PHONE_TILE.height)];
  return phoneHeic(width, height, { tile: PHONE_TILE, columns, rows });
}

/** Laid out as an iPhone's: a grid of HEVC tiles, a quarter turn in the container, and EXIF with a position. */
export async function phoneHeic(
  width = 192,
  height = 128,
  { tile, columns, rows } = { tile: SMALL_TILE, columns: 2, rows: 2 },
) {
  const box = (type: string, ...parts: (Buffer | string)[]) => join(u32(join(...parts).length + 8), type, ...parts);
  const [gridId, exifId] = [1, 2];
  const tileIds = Array.from({ length: columns * rows }, (_, index) => index + 3);
  const { exif } = await sharp(await phoneJpeg(8, 8)).metadata();
  const items = [
    { id: gridId, type: 'grid', data: join(Buffer.from([0, 0, rows - 1, columns - 1]), u16(width, height)) },
    { id: exifId, type: 'Exif', data: join(u32(6), exif ?? '') },
    ...tileIds.map((id) => ({ id, type: 'hvc1', data: Buffer.from(tile.frame, 'base64') })),
  ];

  let offset = 0;
  const places = items.map(({ id, data }) => {
    offset += data.length;
    return join(u16(id, 1, 0, 1), u32(offset - data.length, data.length));
  });
  const properties = box(
    'ipco',
    box('hvcC', Buffer.from(tile.setup, 'base64')),
    box('ispe', u32(0, tile.width, tile.height)),
    box('ispe', u32(0, width, height)),
    box('irot', Buffer.from([3])),
  );
  const uses = [
    join(u16(gridId), Buffer.from([2, 3, 0x84])),
    ...tileIds.map((id) => join(u16(id), Buffer.from([2, 0x81, 2]))),
  ];
  const names = items.map(({ id, type }) =>
    box('infe', u32(id === gridId ? 0x2000000 : 0x2000001), u16(id, 0), type, '\0'),
  );
  return join(
    box('ftyp', 'heic', u32(0), 'mif1heic'),
    box(
      'meta',
      u32(0),
      box('hdlr', u32(0, 0), 'pict', u32(0, 0, 0), '\0'),
      box('pitm', u32(0), u16(gridId)),
      box('iinf', u32(0), u16(items.length), join(...names)),
      box('iref', u32(0), box('dimg', u16(gridId, tileIds.length, ...tileIds)), box('cdsc', u16(exifId, 1, gridId))),
      box('iprp', properties, box('ipma', u32(0, uses.length), join(...uses))),
      box('iloc', u32(0x1000000), u16(0x4400, items.length), join(...places)),
      box('idat', join(...items.map(({ data }) => data))),
    ),
  );
}

/** What a served image looks like, and what else it carries. */
export async function examine(bytes: Buffer) {
  const { format, width, height, exif, xmp, iptc, orientation } = await sharp(bytes).metadata();
  const { data, info } = await sharp(bytes).toColourspace('srgb').raw().toBuffer({ resolveWithObject: true });
  const colourAt = (x: number, y: number) => {
    const at = (Math.floor(y * height) * width + Math.floor(x * width)) * info.channels;
    return data.readUInt8(at) > (data[at + 2] ?? 255) ? 'red' : 'blue';
  };
  const hasMetadata = Boolean(exif || xmp || iptc || orientation) || bytes.includes(CAMERA);
  return { format, width, height, hasMetadata, topRight: colourAt(0.9, 0.1), bottomLeft: colourAt(0.1, 0.9) };
}
