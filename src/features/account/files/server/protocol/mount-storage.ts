import { eq } from 'drizzle-orm';
import { type Context, inTransaction, type Services, scopeOf } from '@/platform/server/context';
import type { HttpApp } from '@/platform/server/http/request';
import { isSameSecret } from '@/platform/server/tokens';
import { type GivenMetadata, labelsAfter } from '../../domain/object-metadata';
import { BUCKET, isWellFormedPath, OBJECTS } from '../../domain/paths';
import { StorageError } from '../../domain/storage-errors';
import { clearPath, findFile, foundFile, lockFiles, toMetadata } from '../file-rows';
import { removeLooseBlobsNow } from '../loose-blobs';
import { sendFile } from '../send-file';
import { type FileRow, files } from '../tables';
import { listFiles } from './list-files';
import { ownPath, readMetadata, signedIn } from './read-request';
import { receiveUpload } from './receive-upload';

const OBJECT = `${OBJECTS}/:path{.+}` as const;
const NO_STORE = { 'cache-control': 'no-store' };

/** The HTTP protocol of Firebase Storage, so that its client libraries work against this server. */
export function mountStorage(app: HttpApp, services: Services): void {
  app.post(OBJECTS, async (c) => receiveUpload(c, await signedIn(c, services)));
  app.get(OBJECTS, async (c) => c.json(await listFiles(await signedIn(c, services), c.req.query()), 200, NO_STORE));

  app.get(OBJECT, async (c) => {
    const { alt, token } = c.req.query();
    if (alt === 'media' && token) return sendFile(c, services, await fileByToken(services, c.req.param('path'), token));
    const context = await signedIn(c, services);
    const file = await findFile(context, ownPath(context, c.req.param('path')));
    return alt === 'media' ? sendFile(c, services, file) : c.json(toMetadata(file), 200, NO_STORE);
  });

  app.patch(OBJECT, async (c) => {
    const context = await signedIn(c, services);
    const [path, given] = [ownPath(context, c.req.param('path')), await readMetadata(c)];
    return c.json(toMetadata(await inTransaction(context, (scope) => relabel(scope, path, given))));
  });

  app.delete(OBJECT, async (c) => {
    const context = await signedIn(c, services);
    const path = ownPath(context, c.req.param('path'));
    const keys = await inTransaction(context, (scope) => clearPath(scope, path));
    if (keys.length === 0) throw new StorageError('noFile');
    await removeLooseBlobsNow(context, keys);
    return c.body(null, 204);
  });

  app.all('/v0/b/:bucket/*', (c) => {
    throw new StorageError(c.req.param('bucket') === BUCKET ? 'root' : 'noBucket');
  });
}

async function fileByToken(services: Services, path: string, token: string): Promise<FileRow> {
  if (!isWellFormedPath(path)) throw new StorageError('badPath');
  const file = await findFile(scopeOf(services), path);
  if (!file.downloadToken || !isSameSecret(token, file.downloadToken)) throw new StorageError('notYours');
  return file;
}

async function relabel(context: Context, path: string, given: GivenMetadata): Promise<FileRow> {
  const file = foundFile(await lockFiles(context, eq(files.path, path)));
  const labels = labelsAfter(file.labels, given);
  if (!labels) throw new StorageError('badRequest');
  const changes = { labels, metageneration: file.metageneration + 1, updatedAt: context.now };
  await context.db.update(files).set(changes).where(eq(files.id, file.id));
  return { ...file, ...changes };
}
