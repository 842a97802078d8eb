import type { Page } from '@/platform/shared/schemas';
import { apiFor } from '@/platform/web/api/client';
import { type PagedQuery, pagedQuery } from '@/platform/web/api/paged-query';
import { type Query, query } from '@/platform/web/api/query';
import type { InvitableJob, Invitation } from '../domain/contract';
import { INVITATIONS } from '../domain/name';

export const invitationsApi = apiFor(INVITATIONS);

// The other side changes these, so they are read again on each visit.

export const myInvitationsQuery = {
  ...pagedQuery([INVITATIONS, 'mine'], (cursor) => invitationsApi.mine({ cursor })),
  staleTime: 0,
};

export function jobInvitationsQuery(id: string): Query<Invitation[]> {
  return {
    ...query([INVITATIONS, 'forJob', id], async () => (await invitationsApi.forJob({ id })).items),
    staleTime: 0,
  };
}

export function invitableJobsQuery(id: string): PagedQuery<Page<InvitableJob>> {
  return {
    ...pagedQuery([INVITATIONS, 'jobsFor', id], (cursor) => invitationsApi.jobsFor({ id, cursor })),
    staleTime: 0,
  };
}
