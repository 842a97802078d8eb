import { eq } from 'drizzle-orm';
import { getUser } from '@/features/account/accounts/server';
import type { Named } from '@/features/account/notifications/server';
import { detailsOf } from '@/features/people/profiles/server';
import type { Scope } from '@/platform/server/context';
import { publish } from '@/platform/server/live/publish';
import { TEAMS } from '../domain/name';
import { type MemberRow, teamMembers } from './tables';

export async function teamName(scope: Scope, teamId: string): Promise<string> {
  return (await detailsOf(scope, teamId)).businessName ?? (await getUser(scope, teamId)).name;
}

/** For a notice. */
export async function teamNamed(scope: Scope, teamId: string): Promise<Named> {
  return { name: await teamName(scope, teamId), personId: teamId };
}

export async function membershipOf({ db }: Scope, userId: string): Promise<MemberRow | undefined> {
  return (await db.select().from(teamMembers).where(eq(teamMembers.userId, userId)))[0];
}

export async function publishTeam(scope: Scope, teamId: string): Promise<void> {
  const members = await scope.db.select().from(teamMembers).where(eq(teamMembers.teamId, teamId));
  await publish(scope, [teamId, ...members.map(({ userId }) => userId)], [TEAMS]);
}
