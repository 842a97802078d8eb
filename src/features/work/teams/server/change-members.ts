import { and, eq, or } from 'drizzle-orm';
import { DELETED_NAME } from '@/features/account/accounts/domain/names';
import { accountDeleted, getUser, lockUser, putOnTeam } from '@/features/account/accounts/server';
import { requireEntitlement } from '@/features/account/billing/server';
import { notify } from '@/features/account/notifications/server';
import { personBlocked } from '@/features/account/safety/server';
import type { Context, Scope, Task } from '@/platform/server/context';
import { publish } from '@/platform/server/live/publish';
import { eachInTransaction } from '@/platform/server/queue/tasks';
import type { AppError } from '@/platform/shared/errors';
import type { TeamRole } from '../domain/rules';
import { notices } from './notices';
import { missing } from './refusals';
import { teamMembers } from './tables';
import { membershipOf, publishTeam, teamNamed } from './team-rows';

export const noSuchMember = (): AppError => missing('teamMember');

export async function setRole(context: Context, userId: string, role: TeamRole): Promise<void> {
  const { db, actor } = context;
  const member = await membershipOf(context, userId);
  if (member?.teamId !== actor.id) throw noSuchMember();
  requireEntitlement(context, 'team-management');
  if (member.role === role) return;
  await db
    .update(teamMembers)
    .set({ role })
    .where(and(eq(teamMembers.userId, userId), eq(teamMembers.teamId, actor.id)));
  await notify(context, userId, notices[role], await teamNamed(context, actor.id));
  await publishTeam(context, actor.id);
}

/** Whether they were on it. */
async function takeOff(scope: Scope, teamId: string, userId: string): Promise<boolean> {
  if ((await membershipOf(scope, userId))?.teamId !== teamId) return false;
  await lockUser(scope, userId);
  const { rowCount } = await scope.db
    .delete(teamMembers)
    .where(and(eq(teamMembers.userId, userId), eq(teamMembers.teamId, teamId)));
  if (!rowCount) return false;
  await putOnTeam(scope, userId, null);
  await publish(scope, userId);
  await publishTeam(scope, teamId);
  return true;
}

/** Needs no plan: a member sees the team's contact details, and ending that must always be possible. */
export async function removeMember(context: Context, userId: string): Promise<void> {
  if (!(await takeOff(context, context.actor.id, userId))) throw noSuchMember();
  await notify(context, userId, notices.removed, await teamNamed(context, context.actor.id));
}

export async function leaveTeam(context: Context): Promise<void> {
  const { id, name, teamId } = await getUser(context, context.actor.id);
  if (teamId && (await takeOff(context, teamId, id)))
    await notify(context, teamId, notices.left, { name, personId: id });
}

export const partWhenBlocked = personBlocked.listener(async (scope, { blockerId, blockedId }) => {
  await takeOff(scope, blockerId, blockedId);
  await takeOff(scope, blockedId, blockerId);
});

const membershipsOf = (userId: string): ReturnType<typeof or> =>
  or(eq(teamMembers.userId, userId), eq(teamMembers.teamId, userId));

export const partFromDeleted: Task<{ userId: string }> = {
  name: 'part-from-deleted',
  lane: 'prompt',
  async run(outer, { userId }) {
    const named = { name: DELETED_NAME, personId: userId };
    const members = await outer.db.select().from(teamMembers).where(membershipsOf(userId));
    await eachInTransaction(outer, members, async (scope, member) => {
      if (!(await takeOff(scope, member.teamId, member.userId))) return;
      if (member.teamId === userId) await notify(scope, member.userId, notices.removed, named);
      else await notify(scope, member.teamId, notices.left, named);
    });
  },
};

export const partWhenDeleted = accountDeleted.listener(async (scope, { userId }) => {
  if (await scope.db.$count(teamMembers, membershipsOf(userId)))
    await scope.services.queue.add(scope, partFromDeleted, { userId });
});
