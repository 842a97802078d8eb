import { rowsNaming, userChanged } from '@/features/account/accounts/server';
import { profileChanged } from '@/features/people/profiles/server';
import type { Feature } from '@/platform/server/feature';
import { routesFor } from '@/platform/server/http/routes';
import { directoryContract } from '../domain/contract';
import { DIRECTORY } from '../domain/name';
import { relist, relistStale } from './relist';
import { searchWorkers } from './search-workers';
import { listings } from './tables';

const routes = routesFor(directoryContract);

export const directoryFeature: Feature = {
  name: DIRECTORY,
  personalData: [{ table: listings, deleted: rowsNaming(listings.userId) }],
  listeners: [userChanged, profileChanged].map((event) => event.listener((scope, user) => relist(scope, user.id))),
  sweeps: [{ name: 'relist-stale', cron: '*/15 * * * *', run: relistStale }],
  routes: routes.router({
    search: routes.search.handler(({ context, input }) => searchWorkers(context, input)),
  }),
};
