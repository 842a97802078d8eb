import { eq } from 'drizzle-orm';
import { bodyLimit } from 'hono/body-limit';
import { z } from 'zod';
import { type Scope, type Services, scopeOf } from '@/platform/server/context';
import type { HttpApp } from '@/platform/server/http/request';
import { AppError } from '@/platform/shared/errors';
import { stripeFor } from './stripe/stripe';
import { syncSubscriptions } from './sync-subscriptions';
import { billingCustomers, stripeEvents } from './tables';

const MAX_BYTES = 1024 * 1024;
const MAX_AGE_SECONDS = 300;

const stripeId = z.string().regex(/^[\w-]{1,255}$/);
// A payload follows the endpoint's API version and may be days old, so only its ids are read.
const stripeEvent = z.object({
  id: stripeId,
  type: z.string(),
  data: z.object({ object: z.object({ customer: stripeId.optional().catch(undefined) }) }),
});

function refuse(): never {
  throw new AppError('invalid-argument', { reason: 'invalid-webhook' });
}

export function mountWebhook(app: HttpApp, services: Services): void {
  app.post('/webhooks/stripe', bodyLimit({ maxSize: MAX_BYTES, onError: refuse }), async (c) => {
    const scope = scopeOf(services);
    const event = await verifiedEvent(scope, Buffer.from(await c.req.arrayBuffer()), c.req.header('stripe-signature'));
    await actOn(scope, event);
    return c.json({ received: true });
  });
}

async function verifiedEvent(
  { services, now }: Scope,
  body: Buffer,
  signature = '',
): Promise<z.output<typeof stripeEvent>> {
  const [stripe, secret] = [await stripeFor(services.settings), services.settings.STRIPE_WEBHOOK_SECRET];
  if (!stripe || !secret) refuse();
  try {
    return stripeEvent.parse(
      stripe.webhooks.constructEvent(body, signature, secret, MAX_AGE_SECONDS, undefined, now.getTime()),
    );
  } catch {
    refuse();
  }
}

async function actOn(scope: Scope, { id, data }: z.output<typeof stripeEvent>): Promise<void> {
  const { db, now } = scope;
  if (!data.object.customer || (await db.$count(stripeEvents, eq(stripeEvents.id, id))) > 0) return;
  // The Stripe account may sell other things too, to customers who are not ours.
  const [customer] = await db
    .select()
    .from(billingCustomers)
    .where(eq(billingCustomers.stripeCustomerId, data.object.customer));
  if (!customer) return;
  await syncSubscriptions(scope, customer.userId);
  // Noted last, so that after a failure Stripe's retry is not taken for a repeat.
  await db.insert(stripeEvents).values({ id, receivedAt: now }).onConflictDoNothing();
}
