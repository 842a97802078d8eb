import type { Logger } from '@/platform/server/log';
import type { Settings } from '@/platform/server/settings';
import { SETTINGS_OF, unsetAmong } from './integrations';

/** A faulty value has stopped the start by now. What is only missing has a stand-in, so it is logged and no more. */
export function logStartupChecks(settings: Settings, log: Logger): void {
  const isProduction = settings.NODE_ENV === 'production';
  const essentials = unsetAmong(settings, ['AUTH_SECRET', 'DATABASE_URL', 'PUBLIC_URL']);
  const prices = unsetAmong(settings, [
    'STRIPE_PRICE_WORKER_MONTHLY',
    'STRIPE_PRICE_HOMEOWNER_MONTHLY',
    'STRIPE_PRICE_CONTRACTOR_MONTHLY',
  ]);
  const halfSet = Object.values(SETTINGS_OF).flatMap((names) => {
    const unset = unsetAmong(settings, names);
    return unset.length < names.length ? unset : [];
  });

  const missing = [...essentials, ...prices];
  if (missing.length > 0) {
    log[isProduction ? 'error' : 'info']({ missing }, 'Required onboarding environment variables are missing');
  }
  const invalid = [...(isProduction ? essentials : []), ...halfSet];
  if (invalid.length > 0) log.warn({ missing: invalid }, 'App started with an invalid environment configuration');
}
