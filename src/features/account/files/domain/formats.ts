import type { Folder } from './paths';

export type ImageFormat = 'jpeg' | 'png' | 'gif' | 'webp' | 'avif' | 'heic';
export type Format = ImageFormat | 'pdf';

export const PDF = 'application/pdf';

/** As much of a file's start as `formatOf` reads. */
export const SIGNATURE_BYTES = 1024;

const SIGNATURES: [Format, RegExp][] = [
  ['jpeg', /^\xff\xd8\xff/],
  ['png', /^\x89PNG\r\n/],
  ['gif', /^GIF8[79]a/],
  ['webp', /^RIFF.{4}WEBP/s],
  // Both live in the same container, and either may call itself plain `mif1` and name its codec further on.
  ['avif', /^.{4}ftyp(avi[fs]|mif1(.{4}){1,5}avif)/s],
  ['heic', /^.{4}ftyp(hei[cx]|hev[cx]|mif1|msf1)/s],
  // Some scanners put a byte order mark or blank lines first, and PDF readers allow it.
  ['pdf', /^(\xef\xbb\xbf)?\s*%PDF-\d/],
];

/** What a file is, by its first bytes, or null if the folder does not take it. Names and declared types often lie. */
export function formatOf(bytes: Uint8Array, folder: Folder): Format | null {
  const start = String.fromCharCode(...bytes.subarray(0, SIGNATURE_BYTES));
  const format = SIGNATURES.find(([, signature]) => signature.test(start))?.[0] ?? null;
  return format === 'pdf' && folder === 'photos' ? null : format;
}
