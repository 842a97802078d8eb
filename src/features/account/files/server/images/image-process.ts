import type { ChildProcess } from 'node:child_process';
import { type Content, piecesOf } from '@/platform/server/storage/content';
import { storeFailed } from '@/platform/server/storage/store-failed';
import { startWorkerProcess } from '@/platform/server/workers';
import type { ImageFormat } from '../../domain/formats';
import { StorageError } from '../../domain/storage-errors';
import type { ImageJobs, ImageReply, ImageRequest } from './images.worker';

const TIMEOUT_MS = 60_000;

/**
 * By default glibc keeps what each decoding thread has freed, and a few large images add up to a gigabyte. It takes
 * other settings only when a process starts, which is why images are not drawn in the server's own.
 */
const GIVE_MEMORY_BACK = { MALLOC_ARENA_MAX: '2', MALLOC_MMAP_THRESHOLD_: String(128 * 1024) };

interface ImageProcess {
  child: ChildProcess;
  /** By the job's id. */
  waiting: Map<number, { resolve(reply: ImageReply): void; reject(error: unknown): void }>;
}

let current: ImageProcess | undefined;
let lastId = 0;

/** The process starts with the first image, and again with the first after it has ended. */
export async function inImageProcess<Job extends keyof ImageJobs>(
  job: Job,
  content: Content,
  format: ImageFormat,
): Promise<Awaited<ReturnType<ImageJobs[Job]>>> {
  current ??= start();
  const [running, id] = [current, ++lastId];
  let timer: NodeJS.Timeout | undefined;
  const reply = await new Promise<ImageReply>((resolve, reject) => {
    running.waiting.set(id, { resolve, reject });
    // Only ending the process stops a decoder.
    timer = setTimeout(() => {
      reject(new StorageError('tooHeavy'));
      end(running, new Error('Another image took too long'));
    }, TIMEOUT_MS);
    sendFile(running.child, { id, job, format }, content).catch((error) => end(running, error));
  })
    .catch((error) => (error instanceof StorageError ? Promise.reject(error) : storeFailed(error)))
    .finally(() => {
      clearTimeout(timer);
      running.waiting.delete(id);
    });
  if ('error' in reply) throw new StorageError('damaged', reply.error);
  return reply.result as Awaited<ReturnType<ImageJobs[Job]>>;
}

function start(): ImageProcess {
  const child = startWorkerProcess('features/account/files/server/images/images.worker.ts', GIVE_MEMORY_BACK);
  const started: ImageProcess = { child, waiting: new Map() };
  child.on('message', (reply: ImageReply) => started.waiting.get(reply.id)?.resolve(reply));
  child.on('error', (error) => end(started, error));
  child.on('exit', (code, signal) => end(started, new Error(`The image process ended with ${signal ?? code}`)));
  // Only a job's timer keeps the server or a command from exiting.
  child.unref();
  child.channel?.unref();
  return started;
}

/** Its jobs are answered with a 503, and their senders try again. */
function end(ending: ImageProcess, cause: unknown): void {
  if (current === ending) current = undefined;
  ending.child.kill('SIGKILL');
  for (const { reject } of ending.waiting.values()) reject(cause);
}

async function sendFile(
  child: ChildProcess,
  job: Pick<ImageRequest, 'id' | 'job' | 'format'>,
  content: Content,
): Promise<void> {
  let at = 0;
  for await (const piece of piecesOf(content)) {
    const request: ImageRequest = { ...job, length: content.length, at, piece };
    await new Promise<void>((resolve, reject) => child.send(request, (error) => (error ? reject(error) : resolve())));
    at += piece.length;
  }
}
