import type { Context, Services } from '@/platform/server/context';
import { cleanInput } from '@/platform/server/http/clean-input';
import { type HttpContext, visitorContext } from '@/platform/server/http/request';
import { type GivenMetadata, givenMetadata } from '../../domain/object-metadata';
import { folderOf, isWellFormedPath } from '../../domain/paths';
import { StorageError, type StorageProblem } from '../../domain/storage-errors';

export const MAX_METADATA_BYTES = 32 * 1024;

export async function signedIn(c: HttpContext, services: Services): Promise<Context> {
  const { actor, ...context } = await visitorContext(c, services);
  if (!actor) throw new StorageError('signedOut');
  return { ...context, actor };
}

/** The storage rule: everyone reaches their own two folders and nothing else, admins included. */
export function ownPath({ actor }: Context, path: string | undefined): string {
  if (!path) throw new StorageError('root');
  if (!folderOf(path, actor.id)) throw new StorageError('notYours');
  if (!isWellFormedPath(path)) throw new StorageError('badPath');
  return path;
}

/** Stops reading as soon as the body is known to be over the limit. */
export async function readBody(c: HttpContext, limit: number, problem: StorageProblem): Promise<Buffer> {
  if (Number(c.req.header('content-length')) > limit) throw new StorageError(problem);
  const reader = c.req.raw.body?.getReader();
  const pieces: Uint8Array[] = [];
  for (let size = 0; reader; ) {
    const { done, value } = await reader.read().catch((cause) => {
      throw new StorageError('canceled', cause);
    });
    if (done) break;
    size += value.length;
    if (size > limit) throw new StorageError(problem);
    pieces.push(value);
  }
  return Buffer.concat(pieces);
}

export function parseMetadata(json: Buffer): GivenMetadata {
  if (json.length > MAX_METADATA_BYTES) throw new StorageError('badRequest');
  try {
    return givenMetadata.parse(cleanInput(JSON.parse(json.toString().trim() || '{}')));
  } catch (cause) {
    throw new StorageError('badRequest', cause);
  }
}

export async function readMetadata(c: HttpContext): Promise<GivenMetadata> {
  return parseMetadata(await readBody(c, MAX_METADATA_BYTES, 'badRequest'));
}

export function countIn(text: string | undefined): number {
  if (!text || !/^\d{1,15}$/.test(text)) throw new StorageError('badRequest');
  return Number(text);
}
