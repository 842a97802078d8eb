import { ownedBy, rowsNaming } from '@/features/account/accounts/server';
import type { Feature } from '@/platform/server/feature';
import { routesFor } from '@/platform/server/http/routes';
import { NIGHTLY } from '@/platform/server/queue/tasks';
import { profilesContract } from '../domain/contract';
import { PROFILES } from '../domain/name';
import { getAvailability, setAvailability } from './availability';
import { editProfile, setPrivacy } from './edit-profile';
import { getProfile } from './get-profile';
import { profileNotices } from './notices';
import { getPortfolio, replacePortfolio } from './portfolio';
import { forgetOldViews, listViews, viewProfile } from './profile-views';
import { reportableProfile } from './reportable';
import { connections, portfolios, profiles, profileViews } from './tables';
import { getWorkArea, setZones } from './work-zones';

const routes = routesFor(profilesContract);

export const profilesFeature: Feature = {
  name: PROFILES,
  personalData: [
    ownedBy(profiles.userId),
    ownedBy(portfolios.userId),
    ownedBy(profileViews.viewerId, { deleted: rowsNaming(profileViews.viewerId, profileViews.userId) }),
    { table: connections, deleted: rowsNaming(connections.userId, connections.otherId) },
  ],
  reportables: [reportableProfile],
  notices: profileNotices,
  sweeps: [{ name: 'forget-profile-views', cron: NIGHTLY, run: forgetOldViews }],
  routes: routes.router({
    worker: routes.worker.handler(({ context, input }) => viewProfile(context, input.id, ['worker', 'contractor'])),
    hirer: routes.hirer.handler(({ context, input }) => viewProfile(context, input.id, ['homeowner', 'contractor'])),
    edit: routes.edit.handler(async ({ context, input }) => {
      await editProfile(context, input);
      return getProfile(context, context.actor.id);
    }),
    setPrivacy: routes.setPrivacy.handler(({ context, input }) => setPrivacy(context, input)),
    availability: routes.availability.handler(({ context }) => getAvailability(context)),
    setAvailability: routes.setAvailability.handler(async ({ context, input }) => {
      await setAvailability(context, input);
      return getAvailability(context);
    }),
    workArea: routes.workArea.handler(({ context }) => getWorkArea(context)),
    setZones: routes.setZones.handler(async ({ context, input }) => {
      await setZones(context, input.zones);
      return getWorkArea(context);
    }),
    views: routes.views.handler(({ context }) => listViews(context)),
    portfolio: routes.portfolio.handler(({ context, input }) => getPortfolio(context, input.id)),
    setPortfolio: routes.setPortfolio.handler(({ context, input }) => replacePortfolio(context, input)),
  }),
};
