import { lt } from 'drizzle-orm';
import type { Feature } from '@/platform/server/feature';
import { publicRoutesFor, routesFor } from '@/platform/server/http/routes';
import { NIGHTLY } from '@/platform/server/queue/tasks';
import { ok } from '@/platform/shared/schemas';
import { SECURITY } from '../domain/name';
import { securityContract } from '../domain/security-contract';
import { readLink } from './account-links';
import { securityOverview, signOutOne, signOutOthers } from './devices';
import { changePassword, requestReset, resetPassword } from './passwords';
import { accountLinks } from './tables';
import { resendVerification, verifyEmail } from './verify-email';

const routes = routesFor(securityContract);
const open = publicRoutesFor(securityContract);

export const securityFeature: Feature = {
  name: SECURITY,
  routes: {
    overview: routes.overview.handler(({ context }) => securityOverview(context)),
    signOutOthers: routes.signOutOthers.handler(({ context }) => signOutOthers(context).then(ok)),
    signOutOne: routes.signOutOne.handler(({ context, input }) => signOutOne(context, input.id).then(ok)),
    changePassword: routes.changePassword.handler(({ context, input }) => changePassword(context, input).then(ok)),
    resendVerification: routes.resendVerification.handler(({ context }) => resendVerification(context).then(ok)),
    verifyEmail: open.verifyEmail.handler(({ context, input }) => verifyEmail(context, input.token)),
    requestReset: open.requestReset.handler(({ context, input }) => requestReset(context, input.email).then(ok)),
    checkReset: open.checkReset.handler(
      async ({ context, input }) => (await readLink(context, 'reset-password', input.token)).user,
    ),
    resetPassword: open.resetPassword.handler(({ context, input }) => resetPassword(context, input)),
  },
  sweeps: [
    {
      name: 'forget-expired-links',
      cron: NIGHTLY,
      async run({ db, now }) {
        await db.delete(accountLinks).where(lt(accountLinks.expiresAt, now));
      },
    },
  ],
};
