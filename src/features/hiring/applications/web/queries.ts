import type { Page } from '@/platform/shared/schemas';
import { apiFor } from '@/platform/web/api/client';
import { type PagedQuery, pagedQuery } from '@/platform/web/api/paged-query';
import { type Query, query } from '@/platform/web/api/query';
import type { Application } from '../domain/contract';
import { APPLICATIONS } from '../domain/name';

export const applicationsApi = apiFor(APPLICATIONS);

export const myApplicationsQuery = pagedQuery([APPLICATIONS, 'mine'], (cursor) => applicationsApi.mine({ cursor }));

// Always read again: time, and jobs that end, change it with no write of ours.
export const allowanceQuery = {
  ...query([APPLICATIONS, 'allowance'], () => applicationsApi.allowance()),
  staleTime: 0,
};

export function applicationQuery(id: string): Query<Application> {
  return query([APPLICATIONS, 'get', id], () => applicationsApi.get({ id }));
}

export function jobApplicationsQuery(id: string): PagedQuery<Page<Application>> {
  // Always read again: opening an application, which is no write, changes its "New" mark here.
  return {
    ...pagedQuery([APPLICATIONS, 'forJob', id], (cursor) => applicationsApi.forJob({ id, cursor })),
    staleTime: 0,
  };
}
