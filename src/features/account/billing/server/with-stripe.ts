import type { Scope } from '@/platform/server/context';
import { AppError, refusalsIn } from '@/platform/shared/errors';
import { phrase } from '@/platform/shared/language';
import { billingText } from '../locales';
import { isStripeError, type Stripe, stripeFor } from './stripe/stripe';

export const billingRefusal = refusalsIn(billingText, (t) => t.problems);

/** Runs calls to Stripe and words its failures for the user. Never call it in a transaction, which would wait on them. */
export async function withStripe<T>({ services }: Scope, work: (stripe: Stripe) => Promise<T>): Promise<T> {
  const stripe = await stripeFor(services.settings);
  if (!stripe) throw billingRefusal('payments-not-set-up');
  try {
    return await work(stripe);
  } catch (error) {
    if (!isStripeError(error)) throw error;
    if (error.statusCode === 402) throw billingRefusal('card-declined');
    throw new AppError('unavailable', {
      reason: 'payment-provider',
      message: phrase(billingText, (t) => t.problems['provider-down']),
      cause: error,
    });
  }
}
