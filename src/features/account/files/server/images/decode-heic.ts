import { once } from 'node:events';
import sharp, { type Sharp } from 'sharp';
import { startWorker } from '@/platform/server/workers';
import { MAX_PIXELS } from '../../domain/limits';
import { StorageError } from '../../domain/storage-errors';
import type { HeicReply, HeicRequest } from './heic.worker';

const TIMEOUT_MS = 60_000;

/**
 * sharp's builds leave out the HEVC codec, and the WebAssembly one would block the server for seconds. Each photo gets
 * a thread of its own, because WebAssembly gives memory back only when its thread ends.
 */
export async function decodeHeic(bytes: Buffer): Promise<Sharp> {
  const request: HeicRequest = { bytes, maxPixels: MAX_PIXELS };
  const worker = startWorker('features/account/files/server/images/heic.worker.ts', request);
  try {
    const [reply] = (await once(worker, 'message', { signal: AbortSignal.timeout(TIMEOUT_MS) })) as [HeicReply];
    if (typeof reply === 'string') throw new StorageError(reply);
    return sharp(Buffer.from(reply.rgba), { raw: { width: reply.width, height: reply.height, channels: 4 } });
  } finally {
    await worker.terminate();
  }
}
