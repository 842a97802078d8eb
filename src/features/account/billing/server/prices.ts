import type { Services } from '@/platform/server/context';
import type { Settings } from '@/platform/server/settings';
import { PLANS, type PlanChoice } from '../domain/plans';
import { refused } from './refusals';

export function priceSetting({ role, interval }: PlanChoice): keyof Settings & `STRIPE_PRICE_${string}_${string}` {
  return `STRIPE_PRICE_${role.toUpperCase() as Uppercase<typeof role>}_${interval === 'month' ? 'MONTHLY' : 'ANNUAL'}`;
}

export function stripePriceId(settings: Settings, plan: PlanChoice): string | undefined {
  return settings[priceSetting(plan)];
}

export function canTakePayments(settings: Settings): boolean {
  return settings.STRIPE_SECRET_KEY !== undefined && PLANS.some((plan) => stripePriceId(settings, plan));
}

/** Whether every plan can be bought with a real card. `trabajos doctor` goes on to ask Stripe. */
export function isReadyToCharge(settings: Settings): boolean {
  const hasKeys = Boolean(settings.STRIPE_SECRET_KEY?.includes('_live_') && settings.STRIPE_WEBHOOK_SECRET);
  return hasKeys && PLANS.every((plan) => stripePriceId(settings, plan));
}

export function requirePriceId(settings: Settings, plan: PlanChoice): string {
  const id = stripePriceId(settings, plan);
  if (!id) throw refused('missing-price-ids');
  return id;
}

export function priceCountsFor(settings: Settings, userType: string, priceId: string): boolean {
  return (
    priceId === settings.STRIPE_PRICE_GENERAL ||
    PLANS.some((plan) => plan.role === userType && stripePriceId(settings, plan) === priceId)
  );
}

/** At start-up. A trial needs no price, so a missing one stops nothing. */
export function logMissingPrices({ settings, log }: Services): void {
  const missing = PLANS.filter((plan) => !stripePriceId(settings, plan)).map(priceSetting);
  if (missing.length > 0)
    log[settings.STRIPE_SECRET_KEY ? 'error' : 'info']({ missing }, 'Missing required Stripe price IDs');
}
