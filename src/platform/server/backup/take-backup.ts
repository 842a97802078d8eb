import type pg from 'pg';
import type { Services } from '../context';
import { dbOn } from '../database/database';
import { schemaOf } from '../database/migrate';
import { backups } from '../database/tables';
import { VERSION } from '../package-root';
import { type Progress, tally } from '../progress';
import { waitingTasks } from '../queue/queue';
import { StartupError } from '../startup-error';
import { type Entry, writeArchive } from './archive';
import { whileHoldingFiles } from './file-hold';
import { FORMAT, fileEntry, MANIFEST, type Manifest, rowsEntry, rowsIn, TASKS } from './format';
import { batchesOf, beginSnapshot, contentsOf } from './rows';

/** What can be had without migrating the database. */
export type BackupSource = Pick<Services, 'database' | 'storage' | 'clock' | 'declared'>;

export interface BackupSummary {
  rows: number;
  files: number;
  /** Keys that a row refers to and the file store does not have. */
  missing: string[];
}

const jsonEntry = (name: string, value: unknown): Entry => ({ name, bytes: Buffer.from(JSON.stringify(value)) });

/** Leaves the schema as it finds it, so a new release can back up the database that it is about to upgrade. */
export async function takeBackup(source: BackupSource, path: string, progress: Progress): Promise<BackupSummary> {
  const { database, clock } = source;
  const summary: BackupSummary = { rows: 0, files: 0, missing: [] };
  const takenAt = clock();

  async function* entries(): AsyncGenerator<Entry> {
    const client = await database.pool.connect();
    let keys: string[] = [];
    try {
      await beginSnapshot(client);
      const schema = await schemaOf(client);
      for (const keysIn of source.declared('storedFiles')) keys = keys.concat(await keysIn(dbOn(client)));
      const label = { format: FORMAT, release: VERSION, schema, takenAt: takenAt.toISOString() };
      const manifest: Manifest = { ...label, ...(await contentsOf(client)), files: keys.length };
      summary.rows = rowsIn(manifest);
      yield* databaseEntries(client, manifest, progress);
    } finally {
      await client.query('rollback').then(() => client.release(), client.release);
    }

    const count = tally(progress, 'Files', keys.length);
    for (const key of keys) {
      const stream = await source.storage.open(key);
      if (stream) yield { name: fileEntry(key), bytes: Buffer.from(await new Response(stream).arrayBuffer()) };
      else summary.missing.push(key);
      count(1);
    }
    summary.files = keys.length - summary.missing.length;
  }

  await whileHoldingFiles(database, () => writeArchive(path, entries())).catch((error) => {
    throw explained(error, path);
  });
  await database.db.insert(backups).values({ takenAt, path });
  return summary;
}

async function* databaseEntries(client: pg.PoolClient, manifest: Manifest, progress: Progress): AsyncGenerator<Entry> {
  yield jsonEntry(MANIFEST, manifest);
  const count = tally(progress, 'Rows', rowsIn(manifest));
  for (const table of manifest.tables) {
    let batch = 0;
    for await (const rows of batchesOf(client, table)) {
      yield { name: rowsEntry(table.name, ++batch), bytes: Buffer.from(`[\n${rows.join(',\n')}\n]\n`) };
      count(rows.length);
    }
  }
  yield jsonEntry(TASKS, await waitingTasks(client));
}

function explained(error: NodeJS.ErrnoException, path: string): Error {
  const isFileError = ['open', 'write', 'fsync', 'rename'].includes(error.syscall ?? '');
  return isFileError ? new StartupError(`${path} cannot be written (${error.code}). No backup was made.`) : error;
}
