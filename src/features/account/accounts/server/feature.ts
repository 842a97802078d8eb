import { lt, sql } from 'drizzle-orm';
import type { Feature } from '@/platform/server/feature';
import { flagsOf } from '@/platform/server/flags';
import { publicRoutesFor, routesFor } from '@/platform/server/http/routes';
import { NIGHTLY } from '@/platform/server/queue/tasks';
import { accountsContract } from '../domain/contract';
import { mountAuth } from './auth-routes';
import { getMe } from './get-me';
import { providerClients } from './social/providers';
import { authTokens, sessions } from './tables';
import { updateAccount } from './update-account';

const routes = routesFor(accountsContract);

export const accountsFeature: Feature = {
  name: 'accounts',
  mount: mountAuth,
  routes: {
    me: routes.me.handler(({ context }) => getMe(context)),
    session: publicRoutesFor(accountsContract).session.handler(async ({ context: { actor, ...context } }) => ({
      user: actor && (await getMe({ ...context, actor })),
      isDemo: context.services.isDemo,
      flags: flagsOf(context.services.settings),
      sendsMail: context.services.mailer !== null,
      signInProviders: providerClients(context.services.settings).map(({ provider }) => provider),
    })),
    update: routes.update.handler(async ({ context, input }) => {
      await updateAccount(context, input);
      return getMe(context);
    }),
  },
  sweeps: [
    {
      name: 'forget-expired-sessions',
      cron: NIGHTLY,
      async run({ db }) {
        await db.delete(sessions).where(lt(sessions.expiresAt, sql`now()`));
        await db.delete(authTokens).where(lt(authTokens.expiresAt, sql`now()`));
      },
    },
  ],
};
