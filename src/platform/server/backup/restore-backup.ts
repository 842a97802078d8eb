import type pg from 'pg';
import type { Queue } from '../context';
import { dbOn, openDatabase } from '../database/database';
import { changeSchema, migrateTo, newestSchema } from '../database/migrate';
import { createLog } from '../log';
import { type Progress, tally } from '../progress';
import { openQueue } from '../queue/queue';
import type { Settings } from '../settings';
import { StartupError } from '../startup-error';
import type { BlobStore } from '../storage/blob-store';
import { openStore } from '../storage/open-store';
import { readArchive } from './archive';
import { checkBackup, parseEntry } from './check-backup';
import { keyIn, type Manifest, rowsIn, TASKS, tableIn, tasksSchema } from './format';
import { insertBatch, setSequences, tablesOf, whileLoading } from './rows';

interface Restoration {
  path: string;
  manifest: Manifest;
  queue: Queue;
  putFile: BlobStore['put'];
  progress: Progress;
}

/** Builds the schema that the backup had, fills it, and upgrades it, all in one transaction. */
export async function restoreBackup(settings: Settings, path: string, progress: Progress): Promise<Manifest> {
  const manifest = await checkBackup(path, progress);
  const [log, files] = [createLog(settings.LOG_LEVEL), undoable(openStore(settings))];
  const database = await openDatabase(settings, log);
  try {
    await requireEmpty(database.pool);
    const queue = await openQueue(database, log, [], []);
    await changeSchema(database, async (client) => {
      // Again under the lock, because a server may have started since.
      await requireEmpty(client);
      try {
        await migrateTo(client, manifest.schema);
        await load(client, { path, manifest, queue, putFile: files.put, progress });
        await migrateTo(client, newestSchema());
      } catch (error) {
        await files.undo();
        throw error;
      }
    });
    // Until it has statistics, the planner takes every table for a small one.
    await database.withoutTimeouts((client) => client.query('analyze'));
    return manifest;
  } finally {
    await database.close();
  }
}

async function requireEmpty(client: pg.Pool | pg.PoolClient): Promise<void> {
  if ((await tablesOf(client)).length === 0) return;
  throw new StartupError(
    'The database is not empty, so nothing was changed. Restore into a new DATA_DIR or a new PostgreSQL database, before any server starts on it.',
  );
}

/** A bucket may outlive its database and hold the files already. Undoing must leave those. */
function undoable(store: BlobStore): { put: BlobStore['put']; undo(): Promise<void> } {
  const added: string[] = [];
  return {
    async put(key, bytes) {
      const existing = await store.open(key);
      if (existing) await existing.cancel();
      else added.push(key);
      await store.put(key, bytes);
    },
    async undo() {
      // If the store itself is what failed, its first error is the one to tell.
      for (const key of added) await store.remove(key).catch(() => {});
    },
  };
}

async function load(client: pg.PoolClient, { path, manifest, queue, putFile, progress }: Restoration): Promise<void> {
  const tables = await tablesOf(client);
  const countRows = tally(progress, 'Rows', rowsIn(manifest));
  const countFiles = tally(progress, 'Files', manifest.files);

  async function loadRows(name: string, json: string): Promise<void> {
    const [saved, table] = [manifest.tables.find((t) => t.name === name), tables.find((t) => t.name === name)];
    if (!saved || !table || saved.columns.some((column) => !table.columns.includes(column))) {
      throw new StartupError(`The backup's table ${name} is not as Trabajos makes it. Nothing was changed.`);
    }
    countRows(await insertBatch(client, table, saved.columns, json));
  }

  await whileLoading(client, tables, async () => {
    for await (const entry of readArchive(path)) {
      const [table, key] = [tableIn(entry.name), keyIn(entry.name)];
      if (table) await loadRows(table, String(entry.bytes));
      if (key) await putFile(key, entry.bytes).then(() => countFiles(1));
      if (entry.name !== TASKS) continue;
      for (const task of parseEntry(path, entry, tasksSchema))
        await queue.add({ db: dbOn(client) }, task, task.payload);
    }
  });
  await setSequences(client, manifest);
}
