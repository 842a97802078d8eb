import type { Scope } from '@/platform/server/context';
import { refused } from './refusals';
import { isStripeError, type Stripe, stripeFor } from './stripe/stripe';

/** Runs calls to Stripe and words its failures for the user. Never call it in a transaction, which would wait on them. */
export async function withStripe<T>({ services }: Scope, work: (stripe: Stripe) => Promise<T>): Promise<T> {
  const stripe = await stripeFor(services.settings);
  if (!stripe) throw refused('payments-not-set-up');
  try {
    return await work(stripe);
  } catch (error) {
    if (!isStripeError(error)) throw error;
    if (error.statusCode === 402) throw refused('card-declined');
    throw refused('payment-provider').with({ cause: error });
  }
}
