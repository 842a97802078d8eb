import type { Context } from '@/platform/server/context';
import type { HttpContext } from '@/platform/server/http/request';
import type { Limit } from '@/platform/server/rate-limits';
import { MAX_FILE_BYTES } from '../../domain/limits';
import { OBJECTS } from '../../domain/paths';
import { StorageError } from '../../domain/storage-errors';
import { toMetadata } from '../file-rows';
import { withIncomingFile } from '../incoming-file';
import { addChunk, cancelUpload, findUpload, finishUpload, startUpload } from '../resumable-upload';
import { storeWholeUpload } from '../whole-upload';
import { readMultipart } from './multipart';
import { bodyOf, countIn, MAX_METADATA_BYTES, ownPath, parseMetadata, readMetadata } from './read-request';

const NEW_UPLOADS: Limit = { name: 'uploads', requests: 100, seconds: 300 };
const STATUS = 'x-goog-upload-status';

/** Each upload needs a header or a content type that another site cannot make a browser send. */
export async function receiveUpload(c: HttpContext, context: Context): Promise<Response> {
  const uploadId = c.req.query('upload_id');
  if (uploadId) return continueResumable(c, context, uploadId);

  const path = ownPath(context, c.req.query('name'));
  await context.services.rateLimits.spend(NEW_UPLOADS, context.actor.id);
  const implied = /^multipart\/related\b/i.test(c.req.header('content-type') ?? '') ? 'multipart' : undefined;
  const protocol = c.req.header('x-goog-upload-protocol')?.toLowerCase() ?? implied;
  if (protocol === 'multipart') return receiveMultipart(c, context, path);
  if (protocol === 'resumable' && commandsIn(c).includes('start')) return startResumable(c, context, path);
  throw new StorageError('badRequest');
}

async function receiveMultipart(c: HttpContext, context: Context, path: string): Promise<Response> {
  const ownerId = context.actor.id;
  const incoming = { ownerId, ...bodyOf(c, MAX_FILE_BYTES + MAX_METADATA_BYTES, 'tooLarge') };
  const metadata = await withIncomingFile(incoming, async (body) => {
    const { description, content } = await readMultipart(c.req.header('content-type') ?? '', body);
    return storeWholeUpload(context, { ownerId, path, given: parseMetadata(description) }, content);
  });
  return c.json(metadata);
}

async function startResumable(c: HttpContext, context: Context, path: string): Promise<Response> {
  const size = countIn(c.req.header('x-goog-upload-header-content-length'));
  const { id } = await startUpload(context, { ownerId: context.actor.id, path, given: await readMetadata(c) }, size);
  const { origins, publicUrl } = context.services;
  const origin = origins.find((ours) => new URL(ours).host === c.req.header('host')) ?? publicUrl;
  const query = new URLSearchParams({ name: path, upload_id: id, upload_protocol: 'resumable' });
  return c.body('', 200, { [STATUS]: 'active', 'x-goog-upload-url': `${origin}${OBJECTS}?${query}` });
}

async function continueResumable(c: HttpContext, context: Context, id: string): Promise<Response> {
  const commands = commandsIn(c);
  let upload = await findUpload(context, id);
  if (commands.includes('cancel')) {
    await cancelUpload(context, upload);
    return c.body('', 200, { [STATUS]: upload.finishedAt ? 'final' : 'cancelled' });
  }
  if (!['upload', 'finalize', 'query'].some((known) => commands.includes(known))) throw new StorageError('badRequest');

  if (commands.includes('upload')) {
    const offset = countIn(c.req.header('x-goog-upload-offset'));
    const incoming = { ownerId: upload.ownerId, ...bodyOf(c, upload.size, 'wrongSize') };
    upload = await withIncomingFile(incoming, (chunk) => addChunk(context, id, offset, chunk));
  }
  c.header('x-goog-upload-size-received', String(upload.received));
  if (!commands.includes('finalize')) return c.body('', 200, { [STATUS]: upload.finishedAt ? 'final' : 'active' });
  return c.json(toMetadata(await finishUpload(context, upload)), 200, { [STATUS]: 'final' });
}

function commandsIn(c: HttpContext): string[] {
  return (c.req.header('x-goog-upload-command') ?? '').toLowerCase().split(/\s*,\s*/);
}
