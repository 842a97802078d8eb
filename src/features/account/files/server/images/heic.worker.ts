import { once } from 'node:events';
import { type MessagePort, parentPort } from 'node:worker_threads';
import { type HeicLayout, openHeic } from './heic-file';
import { shrinkRows } from './shrink-rows';

export interface HeicRequest {
  bytes: Uint8Array;
  wanted: 'layout' | 'pixels';
}

export interface HeicReply {
  layout: HeicLayout;
  /** In the layout's `shrunkShape`. Empty unless they were wanted. */
  pixels: ArrayBuffer;
}

// The decoder prints its complaints, and they must not land among the server's JSON log lines.
process.stdout.write = () => true;

const port = parentPort as MessagePort;
const [{ bytes, wanted }] = (await once(port, 'message')) as [HeicRequest];
const { layout, rows } = openHeic(bytes);
const pixels = wanted === 'pixels' ? shrinkRows(layout, rows()).buffer : new ArrayBuffer(0);
port.postMessage({ layout, pixels } satisfies HeicReply, [pixels]);
