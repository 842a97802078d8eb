import { apiFor } from '@/platform/web/api/client';
import { type Query, query } from '@/platform/web/api/query';
import type { ReceivedInvitation, teamsContract } from '../domain/contract';

export const teamsApi = apiFor<typeof teamsContract>('teams');

// Members' days off and other work change with no word to the team, so these are read again on each visit.
export const teamQuery = { ...query(['teams', 'get'], () => teamsApi.get()), staleTime: 0 };
export const membershipQuery = { ...query(['teams', 'membership'], () => teamsApi.membership()), staleTime: 0 };

export const sentInvitationsQuery = query(['teams', 'sent'], () => teamsApi.sent());

export function invitationQuery(token: string): Query<ReceivedInvitation> {
  return query(['teams', 'preview', token], () => teamsApi.preview({ token }));
}
