import type { Page } from '@/platform/shared/schemas';
import { apiFor } from '@/platform/web/api/client';
import { type PagedQuery, pagedQuery } from '@/platform/web/api/paged-query';
import { type Query, query } from '@/platform/web/api/query';
import type { Comment, JobFeed, jobsContract } from '../domain/contract';
import type { Job, JobCard } from '../domain/job';
import type { Filters } from './feed/filters';

export const jobsApi = apiFor<typeof jobsContract>('jobs');

export const myJobsQuery = pagedQuery(['jobs', 'mine'], (cursor) => jobsApi.mine({ cursor }));

// Always read again: a job that expires changes it with no write of ours.
export const allowanceQuery = { ...query(['jobs', 'allowance'], () => jobsApi.allowance()), staleTime: 0 };

export function feedQuery(filters: Filters): PagedQuery<JobFeed> {
  const search = {
    ...filters,
    location: filters.location || undefined,
    sort: filters.location ? filters.sort : undefined,
  };
  return pagedQuery(['jobs', 'feed', search], (cursor) => jobsApi.search({ ...search, cursor }));
}

export function nearestJobQuery(filters: Filters): Query<JobCard | null> {
  const search = { ...filters, sort: 'nearest', limit: 1 } as const;
  return query(['jobs', 'nearest', search], async () => (await jobsApi.search(search)).items[0] ?? null);
}

export function jobQuery(id: string): Query<Job> {
  return query(['jobs', 'get', id], () => jobsApi.get({ id }));
}

export function commentsQuery(id: string): PagedQuery<Page<Comment>> {
  return pagedQuery(['jobs', 'comments', id], (cursor) => jobsApi.comments({ id, cursor }));
}

export function hirerJobsQuery(id: string): PagedQuery<Page<JobCard>> {
  return pagedQuery(['jobs', 'byHirer', id], (cursor) => jobsApi.byHirer({ id, cursor }));
}
