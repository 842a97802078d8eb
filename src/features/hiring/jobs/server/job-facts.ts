// What later features learn about a job and its card or page shows. The caller holds the job's lock.
import type { SQL } from 'drizzle-orm';
import type { Scope } from '@/platform/server/context';
import { isAmong } from '@/platform/server/database/among';
import { changeJob } from './job-rows';
import { type JobRow, jobs } from './tables';

/** `applicants` is a subquery that counts them for `jobs.id`, so that one statement serves any number of jobs. */
export async function countApplicants({ db }: Scope, jobIds: string[], applicants: SQL<number>): Promise<void> {
  await db.update(jobs).set({ applicants }).where(isAmong(jobs.id, jobIds));
}

/** An address that is there is never replaced. */
export async function giveAddress(scope: Scope, job: JobRow, address: string): Promise<void> {
  if (!job.address && !job.deletedAt) await changeJob(scope, job.id, { address });
}

export async function markCompleted(scope: Scope, id: string): Promise<void> {
  await changeJob(scope, id, { status: 'completed', updatedAt: scope.now });
}

/** Lifts a last day to apply that has passed. */
export async function takeApplicationsAgain(scope: Scope, job: JobRow): Promise<void> {
  if (job.applyUntil <= scope.now) await changeJob(scope, job.id, { applyBy: null, applyUntil: job.expiresAt });
}
