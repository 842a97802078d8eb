import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';

export const RELEASES_FOLDER = 'test/releases';

function releaseIn(name: string) {
  const path = (file: string) => join(RELEASES_FOLDER, name, file);
  function read(file: string) {
    const bytes = readFileSync(path(file));
    return JSON.parse(String(file.endsWith('.gz') ? gunzipSync(bytes) : bytes));
  }
  return { number: Number(name), path, read };
}

/** Every folder that is named by a number, so that a new recording is checked without being listed. */
export const RELEASES = readdirSync(RELEASES_FOLDER)
  .filter((name) => /^\d+$/.test(name))
  .map(releaseIn);
