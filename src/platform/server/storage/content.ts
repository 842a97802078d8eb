/** Small, so that many files can be on the move at once. */
export const PIECE_BYTES = 256 * 1024;

/** Bytes that can be read any number of times, without all being in memory. */
export interface Content {
  length: number;
  /** Each call returns a buffer of its own. */
  read(start: number, end: number): Promise<Buffer>;
}

export function contentOf(bytes: Buffer | Content): Content {
  if (!Buffer.isBuffer(bytes)) return bytes;
  return { length: bytes.length, read: async (start, end) => Buffer.from(bytes.subarray(start, end)) };
}

export function sliceOf(whole: Content, from: number, to: number = whole.length): Content {
  return { length: Math.max(to - from, 0), read: (start, end) => whole.read(from + start, Math.min(from + end, to)) };
}

export function readWhole(content: Content): Promise<Buffer> {
  return content.read(0, content.length);
}

export async function* piecesOf(content: Content): AsyncGenerator<Buffer> {
  for (let start = 0; start < content.length; start += PIECE_BYTES) yield content.read(start, start + PIECE_BYTES);
}
