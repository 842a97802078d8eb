import { missingIn, refusalsIn } from '@/platform/shared/errors';
import { billingText } from '../locales';

export const refused = refusalsIn(billingText, (t) => t.refusals, {
  'already-subscribed': 'already-exists',
  'pro-required': 'permission-denied',
  'allowance-used': 'resource-exhausted',
  'payment-provider': 'unavailable',
});
export const missing = missingIn(billingText);
