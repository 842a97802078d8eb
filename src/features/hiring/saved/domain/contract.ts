import { z } from 'zod';
import { jobCard } from '@/features/hiring/jobs/domain/job';
import { profileCard } from '@/features/people/profiles/domain/profile';
import { route } from '@/platform/shared/route';
import { byId, done, pageOf, pageQuery } from '@/platform/shared/schemas';

/** For each list. It lets the browser hold all the ids, and so mark any card as saved without asking. */
export const MAX_SAVED = 500;

const WORKERS = { access: 'signed-in', roles: ['worker'] } as const;
const HIRERS = { access: 'signed-in', roles: ['homeowner', 'contractor'], flag: 'workerProfiles' } as const;

export const savedContract = {
  ids: route('GET /me/saved', 'The ids of everything that you saved', { access: 'signed-in' }).output(
    z.object({ ids: z.array(z.string()) }),
  ),
  jobs: route('GET /me/saved-jobs', 'Your saved jobs, last saved first', WORKERS)
    .input(pageQuery)
    .output(pageOf(jobCard)),
  saveJob: route('PUT /me/saved-jobs/{id}', 'Save a job', WORKERS).input(byId).output(done),
  unsaveJob: route('DELETE /me/saved-jobs/{id}', 'Take a job off your list', WORKERS).input(byId).output(done),
  workers: route('GET /me/saved-workers', 'Your saved workers and businesses, last saved first', HIRERS)
    .input(pageQuery)
    .output(pageOf(profileCard)),
  saveWorker: route('PUT /me/saved-workers/{id}', 'Save a worker or a business', HIRERS).input(byId).output(done),
  unsaveWorker: route('DELETE /me/saved-workers/{id}', 'Take someone off your list', HIRERS).input(byId).output(done),
};
