import type Stripe from 'stripe';
import type { Settings } from '@/platform/server/settings';

export type { Stripe };

/** Two tries of this fit several times into a callable function's 70 seconds. The SDK's own limit is 80. */
const TIMEOUT_MS = 10_000;

const clients = new WeakMap<Settings, Promise<Stripe>>();

/** Null without a key. The SDK is large, so a site that takes no payments never loads it. */
export function stripeFor(settings: Settings): Promise<Stripe> | null {
  const key = settings.STRIPE_SECRET_KEY;
  if (!key) return null;
  const client = clients.get(settings) ?? connect(key, new URL(settings.STRIPE_API_URL));
  clients.set(settings, client);
  return client;
}

async function connect(key: string, url: URL): Promise<Stripe> {
  const { default: Client } = await import('stripe');
  const isPlain = url.protocol === 'http:';
  return new Client(key, {
    host: url.hostname,
    port: url.port || (isPlain ? 80 : 443),
    protocol: isPlain ? 'http' : 'https',
    // With `fetch` the limit covers the whole answer. The default client starts it again at every byte.
    httpClient: Client.createFetchHttpClient(),
    timeout: TIMEOUT_MS,
    maxNetworkRetries: 1,
    telemetry: false,
  });
}

export function isStripeError(error: unknown): error is Stripe.errors.StripeError {
  return error instanceof Error && 'type' in error && String(error.type).startsWith('Stripe');
}

export function isMissingAtStripe(error: unknown): error is Stripe.errors.StripeError {
  return isStripeError(error) && error.code === 'resource_missing';
}

/** For `.catch`. An object made with a test key is missing under a live one, as is one deleted in the dashboard. */
export function nullWhenMissing(error: unknown): null {
  if (isMissingAtStripe(error)) return null;
  throw error;
}

export const fromSeconds = (seconds: number): Date => new Date(seconds * 1000);
export const toSeconds = (moment: Date): number => Math.floor(moment.getTime() / 1000);
