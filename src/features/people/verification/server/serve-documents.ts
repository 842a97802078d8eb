import { findFile, sendFile } from '@/features/account/files/server';
import type { Services } from '@/platform/server/context';
import { type HttpApp, visitorContext } from '@/platform/server/http/request';
import { AppError, notFound } from '@/platform/shared/errors';
import { id as anId } from '@/platform/shared/schemas';
import { findVerification } from './verification-rows';

export function documentAddress(id: string, index: number): string {
  return `/api/verifications/${id}/documents/${index}`;
}

/** An admin reaches only documents that were sent for review, and never the rest of a person's folder. */
export function mountDocuments(app: HttpApp, services: Services): void {
  app.get('/api/verifications/:id/documents/:index{\\d+}', async (c) => {
    const context = await visitorContext(c, services);
    const { actor } = context;
    if (!actor) throw new AppError('unauthenticated');
    const id = anId.safeParse(c.req.param('id')).data;
    if (!id) throw notFound();

    const { userId, documents } = await findVerification(context, id);
    const document = documents[Number(c.req.param('index'))];
    if (!document || !(actor.id === userId || actor.isAdmin)) throw notFound();
    return sendFile(c, services, await findFile(context, document.path));
  });
}
