import { and, eq, or } from 'drizzle-orm';
import { lockPeople } from '@/features/account/accounts/server';
import { lockJob } from '@/features/hiring/jobs/server';
import type { JobRow } from '@/features/hiring/jobs/server/tables';
import type { Context, Scope } from '@/platform/server/context';
import { theRow } from '@/platform/server/database/database';
import { publish } from '@/platform/server/live/publish';
import type { Actor } from '@/platform/shared/actor';
import { dayIn } from '@/platform/shared/wall-clock';
import { standingOf } from '../domain/history';
import { WORK_RECORDS } from '../domain/name';
import type { Party } from '../domain/rules';
import type { Deal } from '../domain/totals';
import { missing } from './refusals';
import { type EntryRow, type RecordRow, workEntries, workRecords } from './tables';

export interface History {
  entries: EntryRow[];
  /** Those that no correction has replaced. */
  standing: EntryRow[];
}

export interface LockedRecord extends History {
  record: RecordRow;
  job: JobRow;
}

export interface OwnRecord extends LockedRecord {
  party: Party;
}

/** A record exists only for its two parties. */
export function isHeldBy({ id }: Actor): ReturnType<typeof or> {
  return or(eq(workRecords.hirerId, id), eq(workRecords.workerId, id));
}

export function partyOf(actor: Actor, record: RecordRow): Party {
  return actor.id === record.hirerId ? 'hirer' : 'worker';
}

export function userIdOf(record: RecordRow, party: Party): string {
  return party === 'hirer' ? record.hirerId : record.workerId;
}

export function dealOf({ terms, status, endedAt }: RecordRow): Deal {
  return {
    rate: terms.rate,
    end: endedAt && { isCompleted: status === 'completed', at: endedAt, day: dayIn(terms.timeZone, endedAt) },
  };
}

export async function findOwnRecord({ db, actor }: Context, id: string): Promise<RecordRow> {
  const [record] = await db
    .select()
    .from(workRecords)
    .where(and(eq(workRecords.id, id), isHeldBy(actor)));
  if (!record) throw missing('workRecord');
  return record;
}

export async function historyOf({ db }: Scope, { id, status }: RecordRow): Promise<History> {
  const entries = await db.select().from(workEntries).where(eq(workEntries.recordId, id)).orderBy(workEntries.position);
  return { entries, standing: standingOf(entries, status) };
}

/** Any change can reach both people's track records and the job's openings, so all are locked, in the usual order. */
export async function lockRecord(scope: Scope, { id, jobId, hirerId, workerId }: RecordRow): Promise<LockedRecord> {
  await lockPeople(scope, hirerId, workerId);
  const job = await lockJob(scope, jobId, { evenDeleted: true });
  const record = theRow(await scope.db.select().from(workRecords).where(eq(workRecords.id, id)).for('no key update'));
  return { record, job, ...(await historyOf(scope, record)) };
}

export async function lockOwnRecord(context: Context, id: string): Promise<OwnRecord> {
  const locked = await lockRecord(context, await findOwnRecord(context, id));
  return { ...locked, party: partyOf(context.actor, locked.record) };
}

export async function changeRecord(scope: Scope, id: string, changes: Partial<RecordRow>): Promise<RecordRow> {
  const record = theRow(await scope.db.update(workRecords).set(changes).where(eq(workRecords.id, id)).returning());
  // A notification refreshes only the other side. This also reaches the author's second device.
  await publish(scope, [record.hirerId, record.workerId], [WORK_RECORDS]);
  return record;
}
