import { and, eq } from 'drizzle-orm';
import { closeCancelledHire } from '@/features/hiring/applications/server';
import { freeOpening, jobsEnded, markCompleted } from '@/features/hiring/jobs/server';
import type { JobRow } from '@/features/hiring/jobs/server/tables';
import type { Context, Scope } from '@/platform/server/context';
import { NO_CONTENT } from '../domain/content';
import type { EndingInput } from '../domain/contract';
import { firstIdOf } from '../domain/history';
import { endingAbilities } from '../domain/policy';
import { otherParty } from '../domain/rules';
import { appendEntry } from './add-entry';
import { entriesWhere, writeAnswer } from './entry-rows';
import { tell } from './notices';
import { canWrite, changeRecord, lockOwnRecord, type OwnRecord, todayAt } from './record-rows';
import { refreshRecord } from './refresh-record';
import { refused } from './refusals';
import { type RecordRow, workEntries, workRecords } from './tables';

export async function lockActiveRecord(context: Context, id: string): Promise<OwnRecord> {
  const own = await lockOwnRecord(context, id);
  if (own.record.status !== 'active') throw refused('record-ended');
  return own;
}

async function end(scope: Scope, { record, party }: OwnRecord, how: Partial<RecordRow>): Promise<void> {
  await refreshRecord(
    scope,
    await changeRecord(scope, record.id, { ...how, endedAt: scope.now, endedBy: party }),
    'everything',
  );
}

export async function completeRecord(context: Context, id: string): Promise<void> {
  const own = await lockActiveRecord(context, id);
  const { record, job, party } = own;
  const can = endingAbilities(record, party);
  const completions = await entriesWhere(context, record, eq(workEntries.type, 'completion'));
  if (can.askToComplete) {
    const correctsId = completions[0] && firstIdOf(completions[0]);
    await appendEntry(context, own, {
      ...NO_CONTENT,
      type: 'completion',
      date: todayAt(record, context.now),
      correctsId,
    });
    return;
  }
  if (!can.complete) throw refused('completion-asked');

  const asked = completions.find(
    ({ status, addedBy, isReplaced }) => status === 'waiting' && addedBy !== party && !isReplaced,
  );
  if (asked) await writeAnswer(context, asked, 'confirmed');
  await end(context, own, { status: 'completed' });
  if (job) await completeJobIfDone(context, job);
  await tell(context, record, otherParty(party), 'completed');
}

export async function cancelRecord(context: Context, { id, note }: EndingInput): Promise<void> {
  const own = await lockActiveRecord(context, id);
  if (!endingAbilities(own.record, own.party).cancel) throw refused('answer-completion-first');
  await callOff(context, own, { endingNote: note });
}

export async function callOff(
  scope: Scope,
  own: OwnRecord,
  { endingNote, noShowDay }: Partial<Pick<RecordRow, 'noShowDay' | 'endingNote'>>,
): Promise<void> {
  const { record, job, party } = own;
  const words = (await canWrite(scope, record)) ? endingNote : null;
  await end(scope, own, { status: 'cancelled', endingNote: words, noShowDay, isNoShow: Boolean(noShowDay) });
  if (record.applicationId) await closeCancelledHire(scope, record.applicationId);
  if (job && record.workerId) await completeJobIfDone(scope, await freeOpening(scope, job, record.workerId));
  await tell(scope, record, otherParty(party), noShowDay ? 'no-show' : `${party}-cancelled`);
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
