import { eq } from 'drizzle-orm';
import type { Scope } from '@/platform/server/context';
import { chaseAt, firstDayOf, payDueAt } from '../domain/deadlines';
import { waitingFor, withStatus } from '../domain/history';
import { payOutcomeOf } from '../domain/policy';
import { otherParty, type Party } from '../domain/rules';
import { totalOf, unsettledOf, workDaysOf } from '../domain/totals';
import { changeRecord, dealOf, historyOf } from './record-rows';
import { type EntryRow, type RecordRow, workDays } from './tables';
import { recountTrackRecord } from './track-record';

/** Works out again all that follows from a locked record and its entries. Every change ends with it. */
export async function refreshRecord(scope: Scope, record: RecordRow): Promise<RecordRow> {
  const { db, now } = scope;
  const { entries, standing } = await historyOf(scope, record);
  const deal = dealOf(record);
  const days = workDaysOf(deal, withStatus(standing, 'confirmed'));
  await db.delete(workDays).where(eq(workDays.recordId, record.id));
  if (days.length > 0) await db.insert(workDays).values(days.map((day) => ({ ...day, recordId: record.id })));

  const wasSilent = (party: Party): boolean =>
    entries.some(({ addedBy, overdueAt }) => overdueAt && addedBy === otherParty(party));
  const facts = { ...totalOf(days), hirerWasSilent: wasSilent('hirer'), workerWasSilent: wasSilent('worker') };
  const unsettled = {
    waiting: unsettledOf(deal, standing, 'waiting'),
    disputed: unsettledOf(deal, standing, 'disputed'),
  };
  const hadWork =
    record.status === 'completed' || standing.some(({ type, minutes }) => minutes || type === 'completion');

  const refreshed = await changeRecord(scope, record.id, {
    ...facts,
    waitingForHirer: waitingFor(standing, 'hirer').length,
    waitingForWorker: waitingFor(standing, 'worker').length,
    payOutcome: payOutcomeOf({ ...record, ...facts }, unsettled, now),
    isReviewable: record.status !== 'active' && (hadWork || facts.hirerWasSilent || facts.workerWasSilent),
    dueAt: nextDueAt(record, standing, now),
  });
  if (record.endedAt || refreshed.hirerWasSilent || refreshed.workerWasSilent) {
    for (const userId of [record.hirerId, record.workerId]) await recountTrackRecord(scope, userId);
  }
  return refreshed;
}

export function toChase(standing: EntryRow[]): EntryRow[] {
  return withStatus(standing, 'waiting').filter(({ overdueAt }) => !overdueAt);
}

function nextDueAt({ terms, attendanceAskedAt, endedAt }: RecordRow, standing: EntryRow[], now: Date): Date | null {
  const payDue = endedAt && payDueAt(terms, endedAt);
  const moments = [
    ...toChase(standing).map(chaseAt),
    !endedAt && !attendanceAskedAt && firstDayOf(terms)?.askAt,
    payDue && payDue > now && payDue,
  ].filter((moment) => moment instanceof Date);
  return moments.toSorted((a, b) => a.getTime() - b.getTime())[0] ?? null;
}
