import { and, eq } from 'drizzle-orm';
import type { Context } from '@/platform/server/context';
import type { SwitchQuote } from '../domain/contract';
import { type Interval, planFor, planPath } from '../domain/plans';
import { findCustomer } from './customers';
import { requirePriceId } from './prices';
import { isPaying, isRunning, itemOf } from './read-subscription';
import { missing, refused } from './refusals';
import type { Stripe } from './stripe/stripe';
import { syncSubscriptions } from './sync-subscriptions';
import { subscriptions } from './tables';
import { withStripe } from './with-stripe';

// Each of these starts from what Stripe says now, and ends by reading back what it did.

async function runningSubscription(context: Context): Promise<Stripe.Subscription> {
  const subscription = (await syncSubscriptions(context, context.actor.id)).find(isRunning);
  if (!subscription) throw refused('no-subscription');
  return subscription;
}

const isSetToEnd = ({ cancel_at, cancel_at_period_end }: Stripe.Subscription): boolean =>
  cancel_at_period_end || Boolean(cancel_at);

export async function cancelSubscription(
  context: Context,
  { subscriptionId }: { subscriptionId: string },
): Promise<{ ok: true }> {
  const { db, actor } = context;
  const [own] = await db
    .select()
    .from(subscriptions)
    .where(and(eq(subscriptions.id, subscriptionId), eq(subscriptions.userId, actor.id)));
  if (!own) throw missing('subscription');
  // A trial or a grant ends by itself.
  if (own.source !== 'stripe') return { ok: true };

  const subscription = (await syncSubscriptions(context, actor.id)).find(({ id }) => id === subscriptionId);
  if (!subscription || !isRunning(subscription)) return { ok: true };
  await withStripe(context, async (stripe) => {
    // An unpaid period has nothing to wait for, and Stripe would go on trying the card until its end.
    if (!isPaying(subscription)) await stripe.subscriptions.cancel(subscriptionId);
    else if (!isSetToEnd(subscription))
      await stripe.subscriptions.update(subscriptionId, { cancel_at_period_end: true });
  });
  await syncSubscriptions(context, actor.id);
  return { ok: true };
}

export async function resumeSubscription(context: Context): Promise<void> {
  const subscription = await runningSubscription(context);
  if (!isSetToEnd(subscription)) return;
  await withStripe(context, (stripe) =>
    stripe.subscriptions.update(
      subscription.id,
      subscription.cancel_at_period_end ? { cancel_at_period_end: false } : { cancel_at: '' },
    ),
  );
  await syncSubscriptions(context, context.actor.id);
}

interface Switch {
  subscription: Stripe.Subscription;
  items: { id: string; price: string }[];
  /** Nothing has been paid during a trial, and the trial must go on. */
  isCharged: boolean;
}

/** Null when the subscription already has that interval. */
async function planSwitch(context: Context, interval: Interval): Promise<Switch | null> {
  const { actor, services } = context;
  const subscription = await runningSubscription(context);
  if (actor.userType === 'admin' || !isPaying(subscription) || isSetToEnd(subscription)) throw refused('not-renewing');
  const item = itemOf(subscription);
  if (item.price.recurring?.interval === interval) return null;
  const price = requirePriceId(services.settings, planFor(actor.userType, interval));
  return { subscription, items: [{ id: item.id, price }], isCharged: subscription.status === 'active' };
}

const START_AFRESH = { proration_behavior: 'always_invoice', billing_cycle_anchor: { type: 'now' } } as const;

export async function quoteSwitch(context: Context, interval: Interval): Promise<SwitchQuote> {
  const change = await planSwitch(context, interval);
  if (!change?.isCharged) return { dueCents: 0, creditCents: 0 };
  const { amount_due, total } = await withStripe(context, (stripe) =>
    stripe.invoices.createPreview({
      subscription: change.subscription.id,
      subscription_details: { items: change.items, ...START_AFRESH },
    }),
  );
  return { dueCents: amount_due, creditCents: Math.max(-total, 0) };
}

export async function switchInterval(context: Context, interval: Interval): Promise<void> {
  const change = await planSwitch(context, interval);
  if (!change) return;
  await withStripe(context, (stripe) =>
    stripe.subscriptions.update(change.subscription.id, {
      items: change.items,
      // A declined card then leaves the subscription as it was.
      payment_behavior: 'error_if_incomplete',
      ...(change.isCharged ? START_AFRESH : { proration_behavior: 'none' }),
    }),
  );
  await syncSubscriptions(context, context.actor.id);
}

export async function openPortal(context: Context): Promise<{ url: string }> {
  const { actor, language, services } = context;
  const customer = await findCustomer(context, actor.id);
  if (!customer || actor.userType === 'admin') throw refused('no-subscription');
  const return_url = `${services.publicUrl}${planPath(actor.userType)}?from=portal`;
  return withStripe(context, (stripe) =>
    stripe.billingPortal.sessions.create({
      customer: customer.stripeCustomerId,
      return_url,
      locale: language === 'es' ? 'es-419' : 'en',
    }),
  );
}
