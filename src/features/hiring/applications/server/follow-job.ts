import { isDeepStrictEqual } from 'node:util';
import { and, eq, inArray } from 'drizzle-orm';
import { getUser } from '@/features/account/accounts/server';
import { notify } from '@/features/account/notifications/server';
import { formatPay } from '@/features/hiring/jobs/domain/format';
import { jobEdited, jobEnded, payOf } from '@/features/hiring/jobs/server';
import type { JobRow } from '@/features/hiring/jobs/server/tables';
import { disconnect } from '@/features/people/profiles/server';
import { WAITING } from '../domain/moves';
import { about, ended, STEPS } from './notices';
import { applications } from './tables';

const waitingOn = (job: JobRow): ReturnType<typeof and> =>
  and(eq(applications.jobId, job.id), inArray(applications.status, WAITING));

/** No dead ends: everyone who was still waiting learns what became of the job. */
export const closeWaitingApplications = jobEnded.listener(async (scope, { job, ending }) => {
  const closed = await scope.db
    .update(applications)
    .set({ status: 'closed', closedBecause: ending, updatedAt: scope.now })
    .where(waitingOn(job))
    .returning();
  await disconnect(
    scope,
    closed.map(({ id }) => id),
  );
  for (const application of closed)
    await notify(scope, application.applicantId, ended, { ...about(application, job), ending });
});

/** An applicant can be hired on the job's present terms, so they are told when those change. */
export const tellApplicantsOfNewTerms = jobEdited.listener(async (scope, { before, after }) => {
  // As an applicant reads them: "$200" is the same pay as "$200 to $200".
  const terms = (job: JobRow): unknown => [formatPay(payOf(job), 'en'), job.postalCode, { time: null, ...job.when }];
  if (isDeepStrictEqual(terms(before), terms(after))) return;
  const { name, id: personId } = await getUser(scope, after.posterId);
  for (const application of await scope.db.select().from(applications).where(waitingOn(after))) {
    await notify(scope, application.applicantId, STEPS.edited, { ...about(application, after), name, personId });
  }
});
