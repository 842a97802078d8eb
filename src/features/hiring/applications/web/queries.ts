import type { Page } from '@/platform/shared/schemas';
import { apiFor } from '@/platform/web/api/client';
import { type PagedQuery, pagedQuery } from '@/platform/web/api/paged-query';
import { type Query, query } from '@/platform/web/api/query';
import type { Application, applicationsContract } from '../domain/contract';

export const applicationsApi = apiFor<typeof applicationsContract>('applications');

export const myApplicationsQuery = pagedQuery(['applications', 'mine'], (cursor) => applicationsApi.mine({ cursor }));

// Always read again: time, and jobs that end, change it with no write of ours.
export const allowanceQuery = {
  ...query(['applications', 'allowance'], () => applicationsApi.allowance()),
  staleTime: 0,
};

export function applicationQuery(id: string): Query<Application> {
  return query(['applications', 'get', id], () => applicationsApi.get({ id }));
}

export function jobApplicationsQuery(id: string): PagedQuery<Page<Application>> {
  // Always read again: opening an application, which is no write, changes its "New" mark here.
  return {
    ...pagedQuery(['applications', 'forJob', id], (cursor) => applicationsApi.forJob({ id, cursor })),
    staleTime: 0,
  };
}
