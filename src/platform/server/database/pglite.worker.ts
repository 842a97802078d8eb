import { existsSync, renameSync, rmSync } from 'node:fs';
import { parentPort, workerData } from 'node:worker_threads';
import { PGlite } from '@electric-sql/pglite';
import { btree_gin } from '@electric-sql/pglite/contrib/btree_gin';
import { pg_trgm } from '@electric-sql/pglite/contrib/pg_trgm';

export type WorkerRequest = { connection: number; bytes: Uint8Array } | 'close';
export type WorkerReply = { connection: number; bytes: Uint8Array } | { failure: string } | 'ready';

const TERMINATE = 'X'.charCodeAt(0);
const LAST_WORDS = /^\d[\d-]+ [\d:.]+ \S+ \[\d+\] (?:PANIC|FATAL): +(.*)/;
const options = { extensions: { btree_gin, pg_trgm }, onStderr: stopIfFatal };

/**
 * PostgreSQL means to end after such a line, as when its write-ahead log cannot be written. PGlite swallows that, and
 * goes on in a broken state or loops forever. Ending the thread is the one thing that it cannot catch.
 */
function stopIfFatal(line: string): boolean {
  const failure = line.match(LAST_WORDS)?.[1];
  if (!failure) return false;
  parentPort?.postMessage({ failure } satisfies WorkerReply);
  process.exit(1);
}

async function open(folder: string): Promise<PGlite> {
  if (!existsSync(folder)) {
    // A kill during creation leaves a folder that never opens, so it gets its name only once it is whole.
    const unfinished = `${folder}.new`;
    rmSync(unfinished, { recursive: true, force: true });
    await (await PGlite.create(unfinished, options)).close();
    renameSync(unfinished, folder);
  }
  return PGlite.create(folder, options);
}

const database = await open(workerData.folder);
let currentConnection = 0;

async function run(connection: number, bytes: Uint8Array): Promise<Uint8Array> {
  if (connection < currentConnection || bytes[0] === TERMINATE) return new Uint8Array();
  if (connection > currentConnection) {
    // There is one session behind every connection, so a new one must not inherit what the last left open.
    currentConnection = connection;
    await database.exec('rollback');
    await database.exec('discard all');
  }
  return (await database.execProtocolRaw(bytes)).slice();
}

async function answer(request: WorkerRequest): Promise<void> {
  if (request === 'close') {
    await database.close();
    parentPort?.close();
    return;
  }
  // Even an empty reply is sent, because the watchdog counts them.
  const { connection, bytes } = request;
  parentPort?.postMessage({ connection, bytes: await run(connection, bytes) } satisfies WorkerReply);
}

let turn = Promise.resolve();
parentPort?.on('message', (request: WorkerRequest) => {
  turn = turn.then(() => answer(request));
});
parentPort?.postMessage('ready' satisfies WorkerReply);
