import { AppError } from '@/platform/shared/errors';
import { type Failure, failureFromReply, failureOf } from '@/platform/web/api/failure';
import { language } from '@/platform/web/language';
import { StorageError } from '../../domain/storage-errors';

/** Counted from the last sign of life, so that a slow connection is left alone and a dead one is noticed. */
const SILENCE_MS = 70_000;

export interface StorageRequest {
  url: string;
  headers?: Record<string, string>;
  body?: Blob | string;
  signal?: AbortSignal;
  onProgress?(bytesSent: number): void;
}

/** `XMLHttpRequest`, because `fetch` cannot tell how much it has sent. Anything but success throws a `Failure`. */
export function storageRequest(request: StorageRequest): Promise<XMLHttpRequest> {
  const { url, headers, body, signal, onProgress } = request;
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const xhr = new XMLHttpRequest();
    const abort = (): void => xhr.abort();
    let silence = setTimeout(abort, SILENCE_MS);

    xhr.open('POST', url);
    xhr.responseType = 'json';
    for (const [name, value] of Object.entries({ ...headers, 'x-language': language.get() })) {
      xhr.setRequestHeader(name, value);
    }
    xhr.upload.onprogress = ({ loaded }) => {
      clearTimeout(silence);
      silence = setTimeout(abort, SILENCE_MS);
      onProgress?.(loaded);
    };
    xhr.onloadend = () => {
      clearTimeout(silence);
      signal?.removeEventListener('abort', abort);
      if (xhr.status === 0) reject(failureOf(new AppError('unavailable')));
      else if (xhr.status < 300) resolve(xhr);
      else reject(refusalOf(xhr));
    };
    signal?.addEventListener('abort', abort);
    xhr.send(body);
  });
}

/** A proxy in front of the server may answer by itself, and then only its status tells whether to try again. */
function refusalOf({ status, response }: XMLHttpRequest): Failure {
  if (response?.data || status === 429) return failureFromReply(status, response);
  if (status >= 500 || status === 408) return failureOf(new AppError('unavailable'));
  return failureFromReply(status, new StorageError('unknown').toBody(language.get()));
}
