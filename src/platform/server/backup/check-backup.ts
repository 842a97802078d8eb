import type { z } from 'zod';
import { newestSchema } from '../database/migrate';
import { VERSION } from '../package-root';
import { type Progress, tally } from '../progress';
import { StartupError } from '../startup-error';
import { damaged, type Entry, readArchive } from './archive';
import { FORMAT, keyIn, labelSchema, MANIFEST, type Manifest, manifestSchema, rowsIn, TASKS, tableIn } from './format';

export function parseEntry<T>(path: string, { name, bytes }: Entry, schema: z.ZodType<T>): T {
  try {
    return schema.parse(JSON.parse(String(bytes)));
  } catch {
    throw damaged(path, `${name} cannot be read`);
  }
}

/** Reads the whole archive and touches nothing else. */
export async function checkBackup(path: string, progress: Progress): Promise<Manifest> {
  let manifest: Manifest | undefined;
  let count = (_more: number): void => {};
  for await (const entry of readArchive(path)) {
    if (!manifest) {
      manifest = readManifest(path, entry);
      progress(`Checking the backup of ${manifest.takenAt}, with ${rowsIn(manifest).toLocaleString('en-US')} rows`);
      count = tally(progress, 'Files checked', manifest.files);
    } else if (keyIn(entry.name)) count(1);
    else if (entry.name !== TASKS && !tableIn(entry.name)) throw damaged(path, 'it holds an unknown entry');
  }
  if (!manifest) throw damaged(path, 'it is empty');
  return manifest;
}

function readManifest(path: string, entry: Entry): Manifest {
  if (entry.name !== MANIFEST) throw damaged(path, `it does not start with ${MANIFEST}`);
  const { format, schema, release } = parseEntry(path, entry, labelSchema);
  if (format > FORMAT || schema > newestSchema()) {
    throw new StartupError(`${path} is from a newer Trabajos (${release}) than this one (${VERSION}). Upgrade first.`);
  }
  return parseEntry(path, entry, manifestSchema);
}
