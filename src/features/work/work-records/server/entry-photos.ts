import { findFile, sendFile } from '@/features/account/files/server';
import type { Services } from '@/platform/server/context';
import { type HttpApp, visitorContext } from '@/platform/server/http/request';
import { AppError, notFound } from '@/platform/shared/errors';
import { id as anId } from '@/platform/shared/schemas';
import { findEntry } from './entry-rows';
import { findOwnRecord } from './record-rows';
import type { EntryRow } from './tables';

export function photoAddress({ recordId, id }: EntryRow, index: number): string {
  return `/api/work-records/${recordId}/entries/${id}/photos/${index}`;
}

/** Unlike a job's photos, these have no address that works for whoever is given it. */
export function mountEntryPhotos(app: HttpApp, services: Services): void {
  app.get('/api/work-records/:id/entries/:entryId/photos/:index{\\d+}', async (c) => {
    const { actor, ...visitor } = await visitorContext(c, services);
    if (!actor) throw new AppError('unauthenticated');
    const { id, entryId, index } = c.req.param();
    if (![id, entryId].every((given) => anId.safeParse(given).success)) throw notFound();
    const context = { ...visitor, actor };
    const photo = (await findEntry(context, await findOwnRecord(context, id), entryId)).photos[Number(index)];
    if (!photo) throw notFound();
    return sendFile(c, services, await findFile(context, photo.path));
  });
}
