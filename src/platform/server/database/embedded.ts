import { join } from 'node:path';
import { within } from '../deadline';
import { StartupError } from '../startup-error';
import { startWorker } from '../workers';
import { lockFolder } from './folder-lock';
import type { WorkerReply, WorkerRequest } from './pglite.worker';
import { startWatchdog } from './watchdog';
import { WorkerSocket } from './worker-socket';

const CLOSE_MS = 5000;

export interface EmbeddedEngine {
  openSocket(): WorkerSocket;
  /** Settles with the cause if the engine crashes or hangs. Every query fails from then on. */
  failed: Promise<StartupError>;
  /** Keeps the work's long statements from being taken for a hang. */
  allowLong<T>(work: () => Promise<T>): Promise<T>;
  close(): Promise<void>;
}

/** Runs PGlite in a thread, where a slow query cannot stall the server, and lets `pg` talk to it as to a socket. */
export async function startEmbeddedEngine(dataDir: string): Promise<EmbeddedEngine> {
  const unlock = await lockFolder(dataDir);
  const worker = startWorker('platform/server/database/pglite.worker.ts', { folder: join(dataDir, 'database') });
  const exited = new Promise((resolve) => worker.once('exit', resolve));
  const watchdog = startWatchdog((seconds) => fail(`no answer in ${seconds} seconds`));
  let socket: WorkerSocket | undefined;
  let failure: StartupError | undefined;
  let isClosing = false;
  let announce: (failure: StartupError) => void;
  const failed = new Promise<StartupError>((resolve) => {
    announce = resolve;
  });

  function fail(cause: string): void {
    if (failure) return;
    failure = new StartupError(
      `The embedded database stopped (${cause}). Check that the disk of ${dataDir} has room, and start Trabajos again.`,
    );
    announce(failure);
    worker.terminate();
    socket?.lose(failure);
  }

  function send(request: Exclude<WorkerRequest, 'close'>): void {
    if (failure) {
      socket?.lose(failure);
      return;
    }
    watchdog.asked();
    worker.postMessage(request, [request.bytes.buffer as ArrayBuffer]);
  }

  async function close(): Promise<void> {
    isClosing = true;
    watchdog.stop();
    worker.postMessage('close' satisfies WorkerRequest);
    // Ending the thread is no worse than a kill: the next start replays the write-ahead log.
    await within(CLOSE_MS, exited, () => worker.terminate());
    unlock();
  }

  worker.on('error', (error: Error) => fail(error.message || error.name));
  exited.then(() => isClosing || fail('its thread ended'));
  const ready = new Promise<void>((resolve) => {
    worker.on('message', (reply: WorkerReply) => {
      if (reply === 'ready') return resolve();
      if ('failure' in reply) return fail(reply.failure);
      watchdog.answered();
      if (reply.connection === socket?.connection && reply.bytes.length > 0) socket.push(Buffer.from(reply.bytes));
    });
  });
  await Promise.race([ready, failed]);
  if (failure) {
    await close();
    throw failure;
  }

  return {
    openSocket() {
      const connection = (socket?.connection ?? 0) + 1;
      socket = new WorkerSocket(connection, (bytes) => send({ connection, bytes }));
      return socket;
    },
    failed,
    allowLong: watchdog.allowLong,
    close,
  };
}
