import { and, eq, or } from 'drizzle-orm';
import { lockPeople } from '@/features/account/accounts/server';
import { isBlockBetween } from '@/features/account/safety/server';
import { lockJob } from '@/features/hiring/jobs/server';
import type { JobRow } from '@/features/hiring/jobs/server/tables';
import type { Context, Scope } from '@/platform/server/context';
import { theRow } from '@/platform/server/database/database';
import { publish } from '@/platform/server/live/publish';
import type { Actor } from '@/platform/shared/actor';
import { dayIn } from '@/platform/shared/wall-clock';
import { WORK_RECORDS } from '../domain/name';
import type { Party } from '../domain/rules';
import type { Deal } from '../domain/statement';
import { missing } from './refusals';
import { type RecordRow, workRecords } from './tables';

export interface LockedRecord {
  record: RecordRow;
  /** Null for a record that did not come from a post. */
  job: JobRow | null;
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

export function userIdOf(record: RecordRow, party: Party): string | null {
  return record[`${party}Id`];
}

export function accountsOf({ hirerId, workerId }: RecordRow): string[] {
  return [hirerId, workerId].filter((id) => id !== null);
}

/** Whether this party has an account from which an answer can come. */
export function canAnswer(record: RecordRow, party: Party): boolean {
  return userIdOf(record, party) !== null && !record[`${party}IsGone`];
}

/** After a block, either side can still log amounts and answer, and no words or photos pass between them. */
export async function canWrite(scope: Scope, { hirerId, workerId }: RecordRow): Promise<boolean> {
  return !hirerId || !workerId || !(await isBlockBetween(scope, hirerId, workerId));
}

export function todayAt({ currentTerms }: RecordRow, moment: Date): string {
  return dayIn(currentTerms.timeZone, moment);
}

export function dealOf(record: RecordRow): Deal {
  const { terms, status, endedAt } = record;
  // By the first site's clock, so that a later change of address cannot move a price that is earned to another week.
  return { terms, status, end: endedAt && { at: endedAt, day: dayIn(terms.timeZone, endedAt) } };
}

export async function findOwnRecord({ db, actor }: Context, id: string): Promise<RecordRow> {
  const [record] = await db
    .select()
    .from(workRecords)
    .where(and(eq(workRecords.id, id), isHeldBy(actor)));
  if (!record) throw missing('workRecord');
  return record;
}

/** Any change can reach both people's track records and the job's openings, so all are locked, in the usual order. */
export async function lockRecord(scope: Scope, found: RecordRow): Promise<LockedRecord> {
  await lockPeople(scope, ...accountsOf(found));
  const job = found.jobId ? await lockJob(scope, found.jobId, { evenDeleted: true }) : null;
  return {
    job,
    record: theRow(await scope.db.select().from(workRecords).where(eq(workRecords.id, found.id)).for('no key update')),
  };
}

export async function lockOwnRecord(context: Context, id: string): Promise<OwnRecord> {
  const locked = await lockRecord(context, await findOwnRecord(context, id));
  return { ...locked, party: partyOf(context.actor, locked.record) };
}

/** It stays in this feature. */
export async function changeRecord(scope: Scope, id: string, changes: Partial<RecordRow>): Promise<RecordRow> {
  const record = theRow(await scope.db.update(workRecords).set(changes).where(eq(workRecords.id, id)).returning());
  // A notification refreshes only the other side. This also reaches the author's second device.
  await publish(scope, accountsOf(record), [WORK_RECORDS]);
  return record;
}
