import { createHash, randomBytes, timingSafeEqual } from 'node:crypto';

/** Cannot be guessed, and is safe in an address. */
export function newToken(bytes = 32): string {
  return randomBytes(bytes).toString('base64url');
}

/** For what must be recognised later and not be read back. */
export function hashOf(text: string): string {
  return createHash('sha256').update(text).digest('base64url');
}

/** Compares hashes, so that the time it takes tells nothing of the secret, not even its length. */
export function isSameSecret(given: string, expected: string): boolean {
  return timingSafeEqual(Buffer.from(hashOf(given)), Buffer.from(hashOf(expected)));
}
