import { and, eq } from 'drizzle-orm';
import { closeCancelledHire } from '@/features/hiring/applications/server';
import { freeOpening, jobsEnded, markCompleted } from '@/features/hiring/jobs/server';
import type { JobRow } from '@/features/hiring/jobs/server/tables';
import type { Context, Scope } from '@/platform/server/context';
import { authorize } from '@/platform/shared/errors';
import { dayIn } from '@/platform/shared/wall-clock';
import type { EndingInput } from '../domain/contract';
import { lineOf, waitingFor } from '../domain/history';
import { recordAbilities } from '../domain/policy';
import { otherParty } from '../domain/rules';
import { appendEntry } from './add-entry';
import { tell } from './notices';
import { changeRecord, lockOwnRecord, type OwnRecord } from './record-rows';
import { refreshRecord } from './refresh-record';
import { refused } from './refusals';
import { type RecordRow, workEntries, workRecords } from './tables';

async function lockActiveRecord(context: Context, id: string): Promise<OwnRecord> {
  const own = await lockOwnRecord(context, id);
  if (own.record.status !== 'active') throw refused('record-ended');
  return own;
}

async function end(scope: Scope, { record, party }: OwnRecord, how: Partial<RecordRow>): Promise<void> {
  await refreshRecord(scope, await changeRecord(scope, record.id, { ...how, endedAt: scope.now, endedBy: party }));
}

export async function completeRecord(context: Context, id: string): Promise<void> {
  const { db, now } = context;
  const own = await lockActiveRecord(context, id);
  const { record, job, entries, standing, party } = own;
  const can = recordAbilities(record, standing, party, now);
  if (can.askToComplete) {
    const earlier = entries.find(({ type }) => type === 'completion');
    const date = dayIn(record.terms.timeZone, now);
    await appendEntry(context, own, { type: 'completion', date, correctsId: earlier && lineOf(earlier) });
    return;
  }
  if (!can.complete) throw refused('completion-asked');

  const asked = waitingFor(standing, party).find(({ type }) => type === 'completion');
  if (asked)
    await db.update(workEntries).set({ status: 'confirmed', answeredAt: now }).where(eq(workEntries.id, asked.id));
  await end(context, own, { status: 'completed' });
  await completeJobIfDone(context, job);
  await tell(context, record, otherParty(party), 'completed');
}

export async function cancelRecord(
  context: Context,
  { id, note }: EndingInput,
  { isNoShow = false } = {},
): Promise<void> {
  const own = await lockActiveRecord(context, id);
  const { record, standing, party } = own;
  const can = recordAbilities(record, standing, party, context.now);
  authorize(!isNoShow || party === 'hirer');
  if (!can.cancel) throw refused('answer-completion-first');
  if (isNoShow && !can.reportNoShow) throw refused(record.minutes > 0 ? 'worker-came' : 'not-started');
  await callOff(context, own, { isNoShow, endingNote: note });
}

export async function callOff(
  scope: Scope,
  own: OwnRecord,
  how: Partial<Pick<RecordRow, 'isNoShow' | 'endingNote'>>,
): Promise<void> {
  const { record, job, party } = own;
  await end(scope, own, { ...how, status: 'cancelled' });
  await closeCancelledHire(scope, record.applicationId);
  await completeJobIfDone(scope, await freeOpening(scope, job, record.workerId));
  await tell(scope, record, otherParty(party), how.isNoShow ? 'no-show' : `${party}-cancelled`);
}

/** A job is completed once it takes no more people, and everyone who holds an opening has finished. */
async function completeJobIfDone(scope: Scope, { id, status, hired, deletedAt }: JobRow): Promise<void> {
  if (status === 'open' || hired === 0 || deletedAt) return;
  const finished = await scope.db.$count(
    workRecords,
    and(eq(workRecords.jobId, id), eq(workRecords.status, 'completed')),
  );
  if (finished === hired) await markCompleted(scope, id);
}

/** For a poster who gives up the spare openings after the work is done. An expired job stays theirs to renew. */
export const completeEndedJob = jobsEnded.listener(async (scope, { jobs, ending }) => {
  if (ending === 'closed' || ending === 'filled') for (const job of jobs) await completeJobIfDone(scope, job);
});
