import { parentPort, workerData } from 'node:worker_threads';
import heic from 'heic-decode';

export interface HeicRequest {
  bytes: Uint8Array;
  maxPixels: number;
}

export type HeicReply = { width: number; height: number; rgba: ArrayBuffer } | 'tooManyPixels' | 'damaged';

async function decode({ bytes, maxPixels }: HeicRequest): Promise<HeicReply> {
  const [image] = await heic.all({ buffer: bytes });
  if (!image) return 'damaged';
  if (image.width * image.height > maxPixels) return 'tooManyPixels';
  const { width, height, data } = await image.decode();
  return { width, height, rgba: data.buffer };
}

// The decoder prints its complaints, and they must not land among the server's JSON log lines.
process.stdout.write = () => true;

const reply = await decode(workerData).catch((): HeicReply => 'damaged');
parentPort?.postMessage(reply, typeof reply === 'string' ? [] : [reply.rgba]);
