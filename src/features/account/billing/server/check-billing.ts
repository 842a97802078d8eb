import type { Finding, HealthCheck } from '@/platform/server/health-check';
import type { Settings } from '@/platform/server/settings';
import { formatDollars } from '@/platform/shared/money';
import { PLANS, type PlanChoice } from '../domain/plans';
import { priceSetting } from './prices';
import { nullWhenMissing, type Stripe, stripeFor } from './stripe/stripe';

const problem = (message: string): Finding => ({ level: 'problem', message });

export const billingCheck: HealthCheck = {
  name: 'Billing',
  async run(settings) {
    const stripe = await stripeFor(settings);
    if (!stripe) {
      return settings.PLAN_LIMITS === 'on'
        ? [{ level: 'warning', message: 'PLAN_LIMITS is on, but without STRIPE_SECRET_KEY nobody can buy Pro.' }]
        : [{ level: 'off', message: 'STRIPE_SECRET_KEY is not set. Nobody can pay, and nothing is withheld.' }];
    }
    const key = await checkKey(stripe, settings);
    if (key.level === 'problem') return [key];
    return [
      key,
      checkWebhookSecret(settings),
      ...(await Promise.all(PLANS.map((plan) => checkPrice(stripe, settings, plan)))),
      ...(await checkGeneralPrice(stripe, settings)),
    ];
  },
};

function checkKey(stripe: Stripe, { STRIPE_SECRET_KEY }: Settings): Promise<Finding> {
  return stripe.prices.list({ limit: 1 }).then(
    () =>
      STRIPE_SECRET_KEY?.includes('_live_')
        ? { level: 'ok', message: 'Stripe accepts the key, in live mode.' }
        : { level: 'warning', message: 'Stripe accepts the key, in test mode. No real card is charged.' },
    // Stripe's own message quotes part of the key.
    ({ statusCode, message }: Stripe.errors.StripeError) =>
      problem(
        statusCode === 401 || statusCode === 403
          ? 'Stripe refuses STRIPE_SECRET_KEY.'
          : `Stripe does not answer: ${message}`,
      ),
  );
}

function checkWebhookSecret({ STRIPE_WEBHOOK_SECRET }: Settings): Finding {
  return STRIPE_WEBHOOK_SECRET?.startsWith('whsec_')
    ? { level: 'ok', message: 'STRIPE_WEBHOOK_SECRET is set.' }
    : problem('STRIPE_WEBHOOK_SECRET must be the signing secret of the webhook endpoint, which starts with whsec_.');
}

async function checkPrice(stripe: Stripe, settings: Settings, plan: PlanChoice): Promise<Finding> {
  const setting = priceSetting(plan);
  const id = settings[setting];
  if (!id) return problem(`${setting} is not set.`);
  const price = await stripe.prices.retrieve(id).catch(nullWhenMissing);
  if (!price) return problem(`${setting}: Stripe has no price ${id}. Test and live mode each have their own.`);
  if (!price.active) return problem(`${setting}: ${id} is archived.`);

  const wanted = `${formatDollars(plan.priceCents)} USD every 1 ${plan.interval}`;
  const period = price.recurring ? `every ${price.recurring.interval_count} ${price.recurring.interval}` : 'once';
  const found = `${formatDollars(price.unit_amount ?? 0)} ${price.currency.toUpperCase()} ${period}`;
  return found === wanted
    ? { level: 'ok', message: `${setting} charges ${found}.` }
    : problem(`${setting} charges ${found}, but the plan is ${wanted}.`);
}

async function checkGeneralPrice(stripe: Stripe, { STRIPE_PRICE_GENERAL: id }: Settings): Promise<Finding[]> {
  if (!id) return [];
  const price = await stripe.prices.retrieve(id).catch(nullWhenMissing);
  return [
    price
      ? { level: 'ok', message: 'STRIPE_PRICE_GENERAL exists.' }
      : problem(`STRIPE_PRICE_GENERAL: Stripe has no price ${id}.`),
  ];
}
