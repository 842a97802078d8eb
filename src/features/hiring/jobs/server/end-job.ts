import { and, eq, lte, sql } from 'drizzle-orm';
import { notify } from '@/features/account/notifications/server';
import { removedByAdmin } from '@/features/account/safety/server';
import { type Context, inTransaction, type Scope } from '@/platform/server/context';
import { authorize } from '@/platform/shared/errors';
import { type JobEnding, jobEnded } from './events';
import { releaseJobPhotos } from './job-photos';
import { changeJob, isLiveJob, jobColumns, lockJob, lockOwnJob } from './job-rows';
import { expired } from './notices';
import { refused } from './refusals';
import { type JobRow, jobComments, jobs } from './tables';

const EXPIRY_BATCH = 50;

export async function endJob(scope: Scope, { id }: JobRow, ending: JobEnding): Promise<JobRow> {
  const job = await changeJob(scope, id, { status: ending === 'deleted' ? 'closed' : ending, updatedAt: scope.now });
  await jobEnded.emit(scope, { job, ending });
  return job;
}

export async function closeJob(context: Context, id: string): Promise<void> {
  const job = await lockOwnJob(context, id);
  if (job.status === 'closed') return;
  if (job.status !== 'open') throw refused('job-not-open');
  await endJob(context, job, 'closed');
}

export async function deleteJob(context: Context, id: string): Promise<void> {
  const { actor } = context;
  const { posterId } = await lockJob(context, id);
  authorize(posterId === actor.id || actor.isAdmin);
  await removeJob(context, id);
  if (posterId === actor.id) return;
  await removedByAdmin.emit(context, { adminId: actor.id, authorId: posterId, subjectType: 'job', subjectId: id });
}

export async function removeJob(scope: Scope, id: string): Promise<void> {
  const [job] = await scope.db.select(jobColumns).from(jobs).where(isLiveJob(id)).for('no key update');
  if (!job) return;
  await endJob(scope, job, 'deleted');
  await scope.db.delete(jobComments).where(eq(jobComments.jobId, id));
  await releaseJobPhotos(scope, id);
  await changeJob(scope, id, {
    deletedAt: scope.now,
    description: '',
    address: null,
    photos: [],
    words: sql`''`,
    comments: 0,
    isShared: false,
  });
}

export async function expireJobs(outer: Scope): Promise<void> {
  const isDue = and(eq(jobs.status, 'open'), lte(jobs.expiresAt, outer.now));
  for (let count = EXPIRY_BATCH; count === EXPIRY_BATCH; ) {
    count = await inTransaction(outer, async (scope) => {
      const due = await scope.db
        .select(jobColumns)
        .from(jobs)
        .where(isDue)
        .limit(EXPIRY_BATCH)
        .for('no key update', { skipLocked: true });
      for (const job of due) {
        await endJob(scope, job, 'expired');
        await notify(scope, job.posterId, expired, { jobId: job.id, title: job.title });
      }
      return due.length;
    });
  }
}
