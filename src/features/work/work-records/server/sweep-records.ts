import { inArray, lte } from 'drizzle-orm';
import type { Scope } from '@/platform/server/context';
import { eachInTransaction } from '@/platform/server/queue/tasks';
import { chaseAt, firstDayOf } from '../domain/deadlines';
import { waitingFor } from '../domain/history';
import { attendanceOf } from '../domain/policy';
import { otherParty, PARTIES, type Party } from '../domain/rules';
import { tell } from './notices';
import { changeRecord, type LockedRecord, lockRecord } from './record-rows';
import { refreshRecord, toChase } from './refresh-record';
import { type EntryRow, type RecordRow, workEntries, workRecords } from './tables';

export async function sweepRecords(outer: Scope): Promise<void> {
  const due = await outer.db.select().from(workRecords).where(lte(workRecords.dueAt, outer.now));
  await eachInTransaction(outer, due, async (scope, row) => catchUp(scope, await lockRecord(scope, row)));
}

async function catchUp(scope: Scope, locked: LockedRecord): Promise<void> {
  for (const party of PARTIES) await chase(scope, locked, party);
  const { record: before } = locked;
  const after = await refreshRecord(scope, await askAttendance(scope, before));
  if (after.payOutcome === 'unpaid' && before.payOutcome !== 'unpaid' && !after.hirerWasSilent) {
    await tell(scope, after, 'hirer', 'pay-is-late');
    await tell(scope, after, 'worker', 'you-are-owed');
  }
}

async function askAttendance(scope: Scope, record: RecordRow): Promise<RecordRow> {
  const askAt = firstDayOf(record.terms)?.askAt;
  if (record.attendanceAskedAt || !askAt || askAt > scope.now) return record;
  const hasStarted = record.startsAt && record.startsAt <= scope.now;
  if (attendanceOf(record, scope.now) === 'asked' && !hasStarted)
    await tell(scope, record, 'worker', 'attendance-asked');
  return changeRecord(scope, record.id, { attendanceAskedAt: scope.now });
}

/** One notification covers all of a record's entries that reach the same step together. */
async function chase(scope: Scope, { record, standing }: LockedRecord, party: Party): Promise<void> {
  const { db, now } = scope;
  const due = waitingFor(toChase(standing), party).filter((entry) => chaseAt(entry) <= now);
  async function mark(entries: EntryRow[], changes: Partial<EntryRow>): Promise<boolean> {
    const ids = entries.map(({ id }) => id);
    if (ids.length > 0) await db.update(workEntries).set(changes).where(inArray(workEntries.id, ids));
    return ids.length > 0;
  }

  const [fresh, reminded] = [due.filter(({ remindedAt }) => !remindedAt), due.filter(({ remindedAt }) => remindedAt)];
  if (await mark(fresh, { remindedAt: now })) await tell(scope, record, party, 'answer-reminder');
  if (await mark(reminded, { overdueAt: now })) {
    await tell(scope, record, party, 'you-were-silent');
    await tell(scope, record, otherParty(party), 'they-were-silent');
  }
}
