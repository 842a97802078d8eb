import { apiFor } from '@/platform/web/api/client';
import { type Query, query } from '@/platform/web/api/query';
import type { ReceivedInvitation } from '../domain/contract';
import { TEAMS } from '../domain/name';

export const teamsApi = apiFor(TEAMS);

// Members' days off and other work change with no word to the team, so these are read again on each visit.
export const teamQuery = { ...query([TEAMS, 'get'], () => teamsApi.get()), staleTime: 0 };
export const membershipQuery = { ...query([TEAMS, 'membership'], () => teamsApi.membership()), staleTime: 0 };

export const sentInvitationsQuery = query([TEAMS, 'sent'], () => teamsApi.sent());

export function invitationQuery(token: string): Query<ReceivedInvitation> {
  return query([TEAMS, 'preview', token], () => teamsApi.preview({ token }));
}
