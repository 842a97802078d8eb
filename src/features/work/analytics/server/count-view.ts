import { lt, sql } from 'drizzle-orm';
import { findJob } from '@/features/hiring/jobs/server';
import type { Context, Scope } from '@/platform/server/context';
import { addDays } from '@/platform/shared/days';
import { dayIn } from '@/platform/shared/wall-clock';
import { jobViewers, jobViews } from './tables';

/** The browser calls this after it has shown the job, so reading a job never waits for a write. */
export async function countView(context: Context, jobId: string): Promise<void> {
  const { db, actor, now } = context;
  const { posterId, timeZone } = await findJob(context, jobId);
  if (actor.id === posterId || actor.isAdmin) return;

  const day = dayIn(timeZone, now);
  const { rowCount } = await db.insert(jobViewers).values({ jobId, day, viewerId: actor.id }).onConflictDoNothing();
  if (!rowCount) return;
  await db
    .insert(jobViews)
    .values({ jobId, day, views: 1 })
    .onConflictDoUpdate({ target: [jobViews.jobId, jobViews.day], set: { views: sql`${jobViews.views} + 1` } });
}

/** Yesterday in UTC can still be today at a site. */
export async function forgetViewers({ db, now }: Scope): Promise<void> {
  await db.delete(jobViewers).where(lt(jobViewers.day, addDays(dayIn('UTC', now), -1)));
}
