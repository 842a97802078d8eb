import type { Context } from '@/platform/server/context';
import { deadlinesOf } from '../domain/deadlines';
import { jobAbilities } from '../domain/policy';
import { changeJob, lockOwnJob } from './job-rows';
import { refused } from './refusals';

/** Lists the job for 30 days from now. It keeps its place in the feed, so renewing is no way to the top. */
export async function renewJob(context: Context, id: string): Promise<void> {
  const { actor, now } = context;
  const job = await lockOwnJob(context, id);
  if (!jobAbilities(actor, job, now).renew) throw refused('no-openings');

  const applyBy = job.applyUntil > now ? job.applyBy : null;
  const deadlines = deadlinesOf({ ...job, applyBy }, now);
  if (deadlines.expiresAt <= now) throw refused('dates-passed');
  await changeJob(context, id, { ...deadlines, applyBy, status: 'open', listedAt: now, updatedAt: now });
}
