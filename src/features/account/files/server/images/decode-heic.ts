import { once } from 'node:events';
import sharp, { type Sharp } from 'sharp';
import { startWorker } from '@/platform/server/workers';
import type { HeicReply, HeicRequest } from './heic.worker';
import type { HeicLayout } from './heic-file';
import { shrunkShape } from './shrink-rows';

export async function layoutOfHeic(bytes: Buffer): Promise<HeicLayout> {
  return (await askWorker({ bytes, wanted: 'layout' })).layout;
}

export async function decodeHeic(bytes: Buffer): Promise<Sharp> {
  const { layout, pixels } = await askWorker({ bytes, wanted: 'pixels' });
  const { width, height, channels } = shrunkShape(layout);
  return sharp(Buffer.from(pixels), { raw: { width, height, channels } });
}

/**
 * sharp's builds leave out the HEVC codec, and the WebAssembly one would block other images for seconds. Each request gets
 * a thread of its own, because WebAssembly gives memory back only when its thread ends.
 */
async function askWorker(request: HeicRequest): Promise<HeicReply> {
  const worker = startWorker('features/account/files/server/images/heic.worker.ts');
  try {
    worker.postMessage(request);
    const [reply] = await once(worker, 'message');
    return reply;
  } finally {
    await worker.terminate();
  }
}
