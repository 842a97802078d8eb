import { and, eq, sql } from 'drizzle-orm';
import { getUser } from '@/features/account/accounts/server';
import type { User } from '@/features/account/accounts/server/tables';
import { checkCompliance } from '@/features/account/legal/server';
import type { Context, Scope } from '@/platform/server/context';
import { reportError } from '@/platform/server/log';
import { AppError, authorize } from '@/platform/shared/errors';
import { phrase } from '@/platform/shared/language';
import { carryOver } from '../domain/carry-over';
import type { CheckoutSession } from '../domain/contract';
import { PLANS, type PlanChoice, planPath } from '../domain/plans';
import { billingText } from '../locales';
import { customerFor, forgetCustomer } from './customers';
import { requirePriceId } from './prices';
import { isRunning } from './read-subscription';
import { missing, refused } from './refusals';
import { isMissingAtStripe, nullWhenMissing, type Stripe, toSeconds } from './stripe/stripe';
import { syncSubscriptions } from './sync-subscriptions';
import { type BillingCustomer, billingCustomers } from './tables';
import { withStripe } from './with-stripe';

const TRIES = 3;

export async function createCheckoutSession(
  context: Context,
  { planId }: { planId: string },
): Promise<CheckoutSession> {
  const plan = PLANS.find(({ id }) => id === planId);
  if (!plan) throw missing('plan');
  authorize(
    plan.role === context.actor.userType,
    phrase(billingText, (t) => t.refusals['not-your-plan']),
  );
  if (!context.actor.profileCompleted) throw refused('onboarding-first');
  if (!(await holdsSubscriptionAgreement(context))) throw refused('subscription-agreement-required');

  return withStripe(context, async (stripe) => {
    const price = requirePriceId(context.services.settings, plan);
    for (let tries = 0; tries < TRIES; tries++) {
      const session = await openOnlyCheckout(context, stripe, plan, price);
      if (session?.url) return { sessionId: session.id, url: session.url };
    }
    throw new AppError('aborted');
  });
}

/** A check that fails counts as not accepted. */
export function holdsSubscriptionAgreement(context: Context): Promise<boolean> {
  return checkCompliance(context, context.actor).then(
    ({ subscriptionAgreementRequired }) => !subscriptionAgreementRequired,
    (error) => {
      reportError(context.services.log, 'billing', error);
      return false;
    },
  );
}

export function carryOverFor(
  { trialEndsAt, paidUntil }: Pick<User, 'trialEndsAt' | 'paidUntil'>,
  now: Date,
): ReturnType<typeof carryOver> {
  return carryOver(Math.max(trialEndsAt?.getTime() ?? 0, paidUntil?.getTime() ?? 0), now.getTime());
}

/** A person has one payable checkout at a time, so two tabs cannot buy twice. Null means that another tab got between. */
async function openOnlyCheckout(
  context: Context,
  stripe: Stripe,
  plan: PlanChoice,
  price: string,
): Promise<Stripe.Checkout.Session | null> {
  const customer = await customerFor(context, stripe, await getUser(context, context.actor.id));
  const earlier = await openCheckoutOf(stripe, customer);
  const isReusable = earlier?.metadata?.planId === plan.id;
  if (earlier && !isReusable && !(await expire(stripe, earlier))) return null;

  // Read after the earlier checkout has closed, so that a payment made on it at the last moment is seen.
  if ((await syncSubscriptions(context, customer.userId)).some(isRunning)) {
    throw refused('already-subscribed');
  }
  if (isReusable) return earlier;

  const session = await stripe.checkout.sessions
    .create(await checkoutFor(context, customer, plan, price))
    .catch(async (error) => {
      if (!isMissingAtStripe(error) || error.param !== 'customer') throw error;
      await forgetCustomer(context, customer);
      return null;
    });
  if (!session || (await replaceCheckout(context, customer, session.id))) return session;
  await expire(stripe, session);
  return null;
}

async function openCheckoutOf(
  stripe: Stripe,
  { checkoutSessionId }: BillingCustomer,
): Promise<Stripe.Checkout.Session | null> {
  const session = checkoutSessionId
    ? await stripe.checkout.sessions.retrieve(checkoutSessionId).catch(nullWhenMissing)
    : null;
  return session?.status === 'open' ? session : null;
}

/** False when it had just been paid or expired. */
function expire(stripe: Stripe, { id }: Stripe.Checkout.Session): Promise<boolean> {
  return stripe.checkout.sessions.expire(id).then(
    () => true,
    (error: Stripe.errors.StripeError) => (error.statusCode === 400 ? false : Promise.reject(error)),
  );
}

async function replaceCheckout({ db }: Scope, before: BillingCustomer, checkoutSessionId: string): Promise<boolean> {
  const replaced = await db
    .update(billingCustomers)
    .set({ checkoutSessionId })
    .where(
      and(
        eq(billingCustomers.stripeCustomerId, before.stripeCustomerId),
        sql`${billingCustomers.checkoutSessionId} is not distinct from ${before.checkoutSessionId}`,
      ),
    )
    .returning();
  return replaced.length > 0;
}

async function checkoutFor(
  context: Context,
  { userId, stripeCustomerId }: BillingCustomer,
  plan: PlanChoice,
  price: string,
): Promise<Stripe.Checkout.SessionCreateParams> {
  const { publicUrl } = context.services;
  const carried = carryOverFor(await getUser(context, userId), context.now);
  const trial =
    carried &&
    (carried.wholeDays
      ? { trial_period_days: carried.wholeDays }
      : { trial_end: toSeconds(new Date(carried.firstChargeAt)) });
  const metadata = { userId, planId: plan.id };
  return {
    mode: 'subscription',
    customer: stripeCustomerId,
    client_reference_id: userId,
    line_items: [{ price, quantity: 1 }],
    metadata,
    subscription_data: { metadata, ...trial },
    locale: context.language === 'es' ? 'es-419' : 'en',
    success_url: `${publicUrl}/subscription/success?session_id={CHECKOUT_SESSION_ID}`,
    cancel_url: publicUrl + planPath(plan.role),
  };
}
