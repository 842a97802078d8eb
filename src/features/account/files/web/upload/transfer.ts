import { randomKey } from '@/platform/web/api/client';
import { FIRST_CHUNK_BYTES, MEGABYTE } from '../../domain/limits';
import type { ObjectMetadata } from '../../domain/object-metadata';
import { OBJECTS } from '../../domain/paths';
import { type StorageRequest, storageRequest } from './storage-request';

const LARGEST_CHUNK_BYTES = 16 * MEGABYTE;
const COMMAND = 'x-goog-upload-command';

type Attempt = Required<Pick<StorageRequest, 'signal' | 'onProgress'>>;

export interface Transfer {
  /** Sends the file. Called again after a pause or a failure, it goes on from what the server has. */
  attempt(attempt: Attempt): Promise<ObjectMetadata>;
  /** Gives back the room that an unfinished upload holds. */
  abandon(): void;
}

export function transferOf(file: Blob, path: string): Transfer {
  const url = `${OBJECTS}?name=${encodeURIComponent(path)}`;
  // The server deletes a temporary file that nothing has come to use.
  const description = JSON.stringify({ name: path, metadata: { temporary: 'true' } });
  let session: string | undefined;

  async function sendWhole(attempt: Attempt): Promise<ObjectMetadata> {
    const boundary = randomKey();
    const part = (type: string): string => `--${boundary}\r\nContent-Type: ${type}\r\n\r\n`;
    const body = new Blob([
      `${part('application/json')}${description}\r\n${part('application/octet-stream')}`,
      file,
      `\r\n--${boundary}--`,
    ]);
    const headers = {
      'x-goog-upload-protocol': 'multipart',
      'content-type': `multipart/related; boundary=${boundary}`,
    };
    return (await storageRequest({ url, headers, body, ...attempt })).response;
  }

  async function start(signal: AbortSignal): Promise<string> {
    const headers = {
      [COMMAND]: 'start',
      'x-goog-upload-protocol': 'resumable',
      'x-goog-upload-header-content-length': String(file.size),
      'content-type': 'application/json',
    };
    const reply = await storageRequest({ url, headers, body: description, signal });
    // Only the query is kept, so that it works under whatever address this page was opened at.
    return OBJECTS + new URL(reply.getResponseHeader('x-goog-upload-url') ?? '').search;
  }

  async function bytesReceived(signal: AbortSignal): Promise<number> {
    if (!session) return 0;
    const reply = await storageRequest({ url: session, headers: { [COMMAND]: 'query' }, signal });
    return Number(reply.getResponseHeader('x-goog-upload-size-received'));
  }

  async function sendInChunks({ signal, onProgress }: Attempt): Promise<ObjectMetadata> {
    let offset = await bytesReceived(signal);
    session ??= await start(signal);
    for (let size = FIRST_CHUNK_BYTES; ; size = Math.min(size * 2, LARGEST_CHUNK_BYTES)) {
      const isLast = offset + size >= file.size;
      onProgress(offset);
      const reply = await storageRequest({
        url: session,
        headers: { [COMMAND]: isLast ? 'upload, finalize' : 'upload', 'x-goog-upload-offset': String(offset) },
        body: file.slice(offset, offset + size),
        signal,
        onProgress: (sent) => onProgress(offset + sent),
      });
      if (isLast) return reply.response;
      offset += size;
    }
  }

  return {
    attempt: file.size > FIRST_CHUNK_BYTES ? sendInChunks : sendWhole,
    abandon() {
      if (session) storageRequest({ url: session, headers: { [COMMAND]: 'cancel' } }).catch(leaveToTheSweep);
    },
  };
}

/** Tidying up is a courtesy: the server expires whatever is left. */
function leaveToTheSweep(): void {}
