import { ownedBy, rowsNaming } from '@/features/account/accounts/server';
import { findJob } from '@/features/hiring/jobs/server';
import { getProfile } from '@/features/people/profiles/server';
import type { Feature } from '@/platform/server/feature';
import { routesFor } from '@/platform/server/http/routes';
import { ok } from '@/platform/shared/schemas';
import { savedContract } from '../domain/contract';
import { SAVED } from '../domain/name';
import { listSavedJobs, listSavedWorkers, savedIds } from './saved-lists';
import { forgetDeletedJobs, save, unsave } from './saving';
import { saves } from './tables';

const routes = routesFor(savedContract);

export const savedFeature: Feature = {
  name: SAVED,
  personalData: [ownedBy(saves.userId, { deleted: rowsNaming(saves.userId, saves.workerId) })],
  listeners: [forgetDeletedJobs],
  routes: routes.router({
    ids: routes.ids.handler(async ({ context }) => ({ ids: await savedIds(context) })),
    jobs: routes.jobs.handler(({ context, input }) => listSavedJobs(context, input)),
    workers: routes.workers.handler(({ context, input }) => listSavedWorkers(context, input)),
    saveJob: routes.saveJob.handler(async ({ context, input }) =>
      save(context, { jobId: (await findJob(context, input.id)).id }).then(ok),
    ),
    saveWorker: routes.saveWorker.handler(async ({ context, input }) =>
      save(context, { workerId: (await getProfile(context, input.id, ['worker', 'contractor'])).id }).then(ok),
    ),
    unsaveJob: routes.unsaveJob.handler(({ context, input }) => unsave(context, input.id).then(ok)),
    unsaveWorker: routes.unsaveWorker.handler(({ context, input }) => unsave(context, input.id).then(ok)),
  }),
};
