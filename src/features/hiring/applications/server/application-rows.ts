import { and, eq, ne, or } from 'drizzle-orm';
import { changeJob, lockJob } from '@/features/hiring/jobs/server';
import { type JobRow, jobs } from '@/features/hiring/jobs/server/tables';
import type { Context, Scope } from '@/platform/server/context';
import { theRow } from '@/platform/server/database/database';
import type { Actor } from '@/platform/shared/actor';
import type { Party } from '../domain/moves';
import { missing } from './refusals';
import { type ApplicationRow, applications } from './tables';

/** For a query that joins the job. An application exists only for its two parties. */
export function isVisibleTo({ id }: Actor): ReturnType<typeof or> {
  return or(eq(applications.applicantId, id), eq(jobs.posterId, id));
}

export function foundApplication<Row>([row]: Row[]): Row {
  if (!row) throw missing('application');
  return row;
}

export function partyOf(actor: Actor, job: JobRow): Party {
  return actor.id === job.posterId ? 'poster' : 'applicant';
}

/** Every change of status holds the job's lock, so two tabs cannot both take its last opening. */
export async function lockApplication(
  context: Context,
  id: string,
): Promise<{ application: ApplicationRow; job: JobRow; party: Party }> {
  const { db, actor } = context;
  const { jobId } = foundApplication(
    await db
      .select({ jobId: jobs.id })
      .from(applications)
      .innerJoin(jobs, eq(jobs.id, applications.jobId))
      .where(and(eq(applications.id, id), isVisibleTo(actor))),
  );
  const job = await lockJob(context, jobId, { evenDeleted: true });
  const application = theRow(await db.select().from(applications).where(eq(applications.id, id)).for('no key update'));
  return { application, job, party: partyOf(actor, job) };
}

export async function changeApplication(
  { db, now }: Scope,
  id: string,
  changes: Partial<ApplicationRow>,
): Promise<ApplicationRow> {
  return theRow(
    await db
      .update(applications)
      .set({ ...changes, updatedAt: now })
      .where(eq(applications.id, id))
      .returning(),
  );
}

/** Keeps the number on the job's card. The caller holds the job's lock. */
export async function recountApplicants(scope: Scope, jobId: string): Promise<void> {
  const applicants = await scope.db.$count(
    applications,
    and(eq(applications.jobId, jobId), ne(applications.status, 'withdrawn')),
  );
  await changeJob(scope, jobId, { applicants });
}
