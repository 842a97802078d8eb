import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { RunningServer } from '@/app/server/start';

/** A digest of each file below a folder, by its path there. */
export function filesIn(folder: string) {
  const paths = existsSync(folder) ? readdirSync(folder, { recursive: true, encoding: 'utf8' }) : [];
  const digest = (path: string) => createHash('sha256').update(readFileSync(path)).digest('hex');
  const files = paths.filter((path) => statSync(join(folder, path)).isFile());
  return Object.fromEntries(files.map((path) => [path, digest(join(folder, path))]));
}

/** Every row, waiting task and stored file, read by other means than a backup uses. */
export async function contentsOf({ services: { database, settings } }: RunningServer) {
  const read = async (text: string) => (await database.pool.query(text)).rows.map((row) => JSON.stringify(row)).sort();
  const { rows: tables } = await database.pool.query(`select tablename from pg_tables where schemaname = 'public'`);
  const rows = {};
  // A backup is noted there only once it is finished.
  for (const { tablename } of tables) if (tablename !== 'backups') rows[tablename] = await read(`table "${tablename}"`);
  return {
    rows,
    tasks: await read(`select data from pgboss.job where name like 'tasks%'`),
    foreignKeys: await read(`select conname, convalidated from pg_constraint where contype = 'f'`),
    files: filesIn(join(settings.DATA_DIR, 'files')),
  };
}
