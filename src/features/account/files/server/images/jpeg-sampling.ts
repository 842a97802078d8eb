const PROGRESSIVE_FRAME = 0xc2;

/** Tables, comments and application data, which all state their length. */
const isSkippable = (marker: number): boolean => marker >= 0xe0 || [0xc4, 0xdb, 0xdd].includes(marker);

/**
 * 1.5 for the usual 4:2:0, and 3 when colour is kept at full detail. sharp calls every kind of subsampling 4:2:0.
 * Null unless the file leads plainly to a progressive frame.
 */
export function jpegSamplesPerPixel(file: Buffer): number | null {
  for (let at = 2; at + 10 <= file.length && file[at] === 0xff; at += 2 + file.readUInt16BE(at + 2)) {
    const marker = file.readUInt8(at + 1);
    if (marker !== 0xff && isSkippable(marker)) continue;
    if (marker !== PROGRESSIVE_FRAME) return null;

    // Three bytes for each component. The second holds its samples across and down, in four bits each.
    const components = file.subarray(at + 10, at + 10 + 3 * file.readUInt8(at + 9));
    const factors = [...components].filter((_, index) => index % 3 === 1);
    const block = Math.max(...factors.map((both) => both >> 4)) * Math.max(...factors.map((both) => both & 15));
    return factors.reduce((sum, both) => sum + (both >> 4) * (both & 15), 0) / block || null;
  }
  return null;
}
