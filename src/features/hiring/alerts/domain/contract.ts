import { z } from 'zod';
import { jobSearch } from '@/features/hiring/jobs/domain/contract';
import { route } from '@/platform/shared/route';
import { byId, done, moment, requiredText, wholeList } from '@/platform/shared/schemas';

export const MAX_SAVED_SEARCHES = 10;

const search = jobSearch.omit({ limit: true, cursor: true });
export type Search = z.output<typeof search>;

export const savedSearchInput = z.object({ name: requiredText(60), search, hasAlerts: z.boolean().default(true) });
export type SavedSearchInput = z.output<typeof savedSearchInput>;

const savedSearch = z.object({
  id: z.string(),
  name: z.string(),
  search,
  hasAlerts: z.boolean(),
  createdAt: moment,
});
export type SavedSearch = z.output<typeof savedSearch>;

export const alertsContract = {
  searches: route('GET /me/saved-searches', 'Your saved job searches, newest first', { access: 'signed-in' }).output(
    wholeList(savedSearch),
  ),
  save: route('POST /me/saved-searches', 'Save a job search. It needs Pro', { access: 'member' })
    .input(savedSearchInput)
    .output(savedSearch),
  setAlerts: route('PATCH /me/saved-searches/{id}', "Turn a search's alerts on or off", { access: 'member' })
    .input(byId.extend({ hasAlerts: z.boolean() }))
    .output(savedSearch),
  remove: route('DELETE /me/saved-searches/{id}', 'Delete a saved search', { access: 'member' })
    .input(byId)
    .output(done),
};
