import { and, eq, or } from 'drizzle-orm';
import { lockUser } from '@/features/account/accounts/server';
import { jobsEnded } from '@/features/hiring/jobs/server';
import type { Context } from '@/platform/server/context';
import { isAmong } from '@/platform/server/database/among';
import { MAX_SAVED } from '../domain/contract';
import { refused } from './refusals';
import { saves } from './tables';

export async function save(context: Context, thing: { jobId: string } | { workerId: string }): Promise<void> {
  const { db, actor, now } = context;
  await lockUser(context, actor.id);
  await db
    .insert(saves)
    .values({ ...thing, userId: actor.id, createdAt: now })
    .onConflictDoNothing();
  if ((await db.$count(saves, eq(saves.userId, actor.id))) > MAX_SAVED) {
    throw refused('list-full', MAX_SAVED);
  }
}

export async function unsave({ db, actor }: Context, id: string): Promise<void> {
  await db.delete(saves).where(and(eq(saves.userId, actor.id), or(eq(saves.jobId, id), eq(saves.workerId, id))));
}

/** A job that merely closed stays on the list, which says so. */
export const forgetDeletedJobs = jobsEnded.listener(async ({ db }, { jobs, ending }) => {
  if (ending === 'deleted')
    await db.delete(saves).where(
      isAmong(
        saves.jobId,
        jobs.map(({ id }) => id),
      ),
    );
});
