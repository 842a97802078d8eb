import { flagsOf } from '@/features/account/accounts/server';
import type { Scope } from '@/platform/server/context';
import type { Feature } from '@/platform/server/feature';
import { publicRoutesFor } from '@/platform/server/http/routes';
import { type Diagnostics, diagnosticsContract, INTEGRATIONS } from '../domain/contract';
import { DIAGNOSTICS } from '../domain/name';
import { SETTINGS_OF, unsetAmong } from './integrations';
import { logStartupChecks } from './startup-checks';

function getDiagnostics({ now, services: { settings } }: Scope): Diagnostics {
  const integrations = INTEGRATIONS.map((name) => [name, unsetAmong(settings, SETTINGS_OF[name]).length === 0]);
  return {
    time: now.toISOString(),
    essentials: {
      authSecret: settings.AUTH_SECRET !== undefined,
      database: settings.DATABASE_URL !== undefined,
      publicUrl: settings.PUBLIC_URL !== undefined,
    },
    integrations: Object.fromEntries(integrations),
    flags: { ...flagsOf(settings), logging: settings.FEATURE_LOGGING },
  };
}

export const diagnosticsFeature: Feature = {
  name: DIAGNOSTICS,
  mount(_app, { settings, log, isDemo }) {
    if (!isDemo) logStartupChecks(settings, log);
  },
  routes: { get: publicRoutesFor(diagnosticsContract).get.handler(({ context }) => getDiagnostics(context)) },
};
