import type { SQL } from 'drizzle-orm';
import { and, eq, inArray, or } from 'drizzle-orm';
import { accountDeleted } from '@/features/account/accounts/server';
import { personBlocked } from '@/features/account/safety/server';
import type { ApplicantStanding } from '@/features/hiring/invitations/server';
import { lockJob } from '@/features/hiring/jobs/server';
import { jobs } from '@/features/hiring/jobs/server/tables';
import { disconnect } from '@/features/people/profiles/server';
import type { Scope } from '@/platform/server/context';
import { ENDED, WAITING } from '../domain/moves';
import { recountApplicants } from './application-rows';
import { applications } from './tables';

const between = (applicantId: string, posterId: string): ReturnType<typeof and> =>
  and(eq(applications.applicantId, applicantId), eq(jobs.posterId, posterId));

/** Ends waiting applications as if `enderId` had withdrawn or declined them, but with no notification. */
async function endQuietly(scope: Scope, which: SQL | undefined, enderId: string): Promise<void> {
  const isWaiting = inArray(applications.status, WAITING);
  const waiting = await scope.db
    .select({ id: applications.id, jobId: jobs.id, applicantId: applications.applicantId })
    .from(applications)
    .innerJoin(jobs, eq(jobs.id, applications.jobId))
    .where(and(isWaiting, which))
    .orderBy(jobs.id);
  for (const { id, jobId, applicantId } of waiting) {
    await lockJob(scope, jobId, { evenDeleted: true });
    await scope.db
      .update(applications)
      .set({ status: applicantId === enderId ? 'withdrawn' : 'declined', updatedAt: scope.now })
      .where(and(eq(applications.id, id), isWaiting));
    await disconnect(scope, [id]);
    await recountApplicants(scope, [jobId]);
  }
}

export const endBlockedApplications = personBlocked.listener((scope, { blockerId, blockedId }) =>
  endQuietly(scope, or(between(blockerId, blockedId), between(blockedId, blockerId)), blockerId),
);

export const withdrawForDeleted = accountDeleted.listener(async (scope, { userId }) => {
  const theirs = eq(applications.applicantId, userId);
  await endQuietly(scope, theirs, userId);
  await scope.db.update(applications).set({ message: '' }).where(theirs);
});

export const applicantStanding: ApplicantStanding = async ({ db }, job, userId) => {
  const sent = await db
    .select({ jobId: jobs.id, status: applications.status })
    .from(applications)
    .innerJoin(jobs, eq(jobs.id, applications.jobId))
    .where(between(userId, job.posterId));
  if (sent.some(({ jobId, status }) => jobId === job.id && !ENDED.includes(status))) return 'in-the-running';
  return sent.length > 0 ? 'earlier-applicant' : 'stranger';
};
