import { createHmac } from 'node:crypto';
import { and, eq, lte } from 'drizzle-orm';
import { bodyLimit } from 'hono/body-limit';
import { z } from 'zod';
import { signInMethods } from '@/features/account/accounts/server/tables';
import { inTransaction, type Scope, type Services, scopeOf } from '@/platform/server/context';
import type { HttpApp } from '@/platform/server/http/request';
import { isSameSecret } from '@/platform/server/tokens';
import { AppError } from '@/platform/shared/errors';
import { asCode, deleteAccount, statusPath } from './delete-account';
import { deletions } from './tables';

const MAX_BYTES = 16 * 1024;
const CLOCK_DRIFT_MS = 5 * 60 * 1000;

const deletionRequest = z.object({
  algorithm: z.string().regex(/^HMAC-SHA256$/i),
  issued_at: z.int().min(0).max(1e11).optional(),
  user_id: z.coerce.string().regex(/^[\w-]{1,255}$/),
});
type DeletionRequest = z.output<typeof deletionRequest>;

function refuse(): never {
  throw new AppError('invalid-argument', { reason: 'invalid-webhook' });
}

export function mountFacebookCallback(app: HttpApp, services: Services): void {
  app.post('/webhooks/facebook/deletion', bodyLimit({ maxSize: MAX_BYTES, onError: refuse }), async (c) => {
    const signed = String((await c.req.parseBody().catch(refuse)).signed_request);
    const request = verified(signed, services.settings.FACEBOOK_CLIENT_SECRET ?? refuse());
    // Made from the request, so that a repeat gets the same code.
    const fresh = asCode(createHmac('sha256', services.authSecret).update(JSON.stringify(request)).digest());
    const code = await inTransaction(scopeOf(services), (scope) => actOn(scope, request, fresh));
    return c.json({ url: services.publicUrl + statusPath(code), confirmation_code: code });
  });
}

function verified(signed: string, secret: string): DeletionRequest {
  const [signature = '', payload = ''] = signed.split('.');
  const expected = createHmac('sha256', secret).update(payload).digest('hex');
  if (!isSameSecret(Buffer.from(signature, 'base64url').toString('hex'), expected)) refuse();
  try {
    return deletionRequest.parse(JSON.parse(Buffer.from(payload, 'base64url').toString()));
  } catch {
    refuse();
  }
}

async function actOn(scope: Scope, { user_id, issued_at }: DeletionRequest, code: string): Promise<string> {
  const { db, now } = scope;
  if ((await db.$count(deletions, eq(deletions.code, code))) > 0) return code;
  // An old request must not delete an account that the same person has made since.
  const askedAt = issued_at === undefined ? now : new Date(issued_at * 1000 + CLOCK_DRIFT_MS);
  const isTheirs = and(eq(signInMethods.providerId, 'facebook'), eq(signInMethods.accountId, user_id));
  const [method] = await db
    .select()
    .from(signInMethods)
    .where(and(isTheirs, lte(signInMethods.createdAt, askedAt)));
  if (method) return (await deleteAccount(scope, method.userId, code)).code;

  const done = { billingStoppedAt: now, filesRemovedAt: now, completedAt: now };
  await db
    .insert(deletions)
    .values({ code, requestedAt: now, ...done })
    .onConflictDoNothing();
  return code;
}
