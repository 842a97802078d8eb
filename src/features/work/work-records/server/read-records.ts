import { and, eq, getTableColumns } from 'drizzle-orm';
import { alias } from 'drizzle-orm/pg-core';
import { getUser, type PersonRow, personColumnsOf, toPerson } from '@/features/account/accounts/server';
import { users } from '@/features/account/accounts/server/tables';
import type { Context } from '@/platform/server/context';
import { theRow } from '@/platform/server/database/database';
import { pagingBy } from '@/platform/server/database/paging';
import type { Page } from '@/platform/shared/schemas';
import { dayIn } from '@/platform/shared/wall-clock';
import type { RecordSearch } from '../domain/contract';
import type { Entry } from '../domain/entry';
import { withStatus } from '../domain/history';
import { attendanceOf, entryAbilities, recordAbilities } from '../domain/policy';
import type { RecordSummary, WorkRecord } from '../domain/record';
import type { Party } from '../domain/rules';
import { rateOn, unsettledOf } from '../domain/totals';
import { replacementFor } from './find-replacement';
import { dealOf, findOwnRecord, historyOf, isHeldBy, partyOf } from './record-rows';
import { type EntryRow, type RecordRow, workRecords } from './tables';

const hirers = alias(users, 'hirers');
const workers = alias(users, 'workers');

function toSummary({ actor, now }: Context, row: RecordRow & Record<Party, PersonRow>): RecordSummary {
  const party = partyOf(actor, row);
  const { endedAt, endedBy, isNoShow, endingNote } = row;
  return {
    ...row,
    party,
    hirer: toPerson(row.hirer),
    worker: toPerson(row.worker),
    startsAt: row.startsAt?.toISOString() ?? null,
    attendance: attendanceOf(row, now),
    ending: endedAt &&
      endedBy && {
        by: endedBy,
        at: endedAt.toISOString(),
        day: dayIn(row.terms.timeZone, endedAt),
        isNoShow,
        note: endingNote,
      },
    owedCents: row.earnedCents - row.paidCents,
    toAnswer: party === 'hirer' ? row.waitingForHirer : row.waitingForWorker,
    createdAt: row.createdAt.toISOString(),
  };
}

function toEntry(row: EntryRow, standing: EntryRow[], party: Party): Entry {
  return {
    ...row,
    isReplaced: !standing.includes(row),
    isOverdue: row.overdueAt !== null,
    answeredAt: row.answeredAt?.toISOString() ?? null,
    createdAt: row.createdAt.toISOString(),
    can: entryAbilities(row, standing, party),
  };
}

export async function listOwnRecords(context: Context, search: RecordSearch): Promise<Page<RecordSummary>> {
  const { db, actor } = context;
  const { status, party, jobId } = search;
  const paging = pagingBy(workRecords, search);
  const rows = await db
    .select({ ...getTableColumns(workRecords), hirer: personColumnsOf(hirers), worker: personColumnsOf(workers) })
    .from(workRecords)
    .innerJoin(hirers, eq(hirers.id, workRecords.hirerId))
    .innerJoin(workers, eq(workers.id, workRecords.workerId))
    .where(
      and(
        party ? eq(workRecords[`${party}Id`], actor.id) : isHeldBy(actor),
        status && eq(workRecords.status, status),
        jobId ? eq(workRecords.jobId, jobId) : undefined,
        paging.after,
      ),
    )
    .orderBy(...paging.order)
    .limit(paging.limit);
  return paging.page(rows, (row) => toSummary(context, row));
}

export async function getRecord(context: Context, id: string): Promise<WorkRecord> {
  const record = await findOwnRecord(context, id);
  const { entries, standing } = await historyOf(context, record);
  const people = { hirer: await getUser(context, record.hirerId), worker: await getUser(context, record.workerId) };
  const summary = toSummary(context, { ...record, ...people });
  const { party } = summary;
  const deal = dealOf(record);
  const today = dayIn(record.terms.timeZone, context.now);
  return {
    ...summary,
    entries: entries.map((entry) => toEntry(entry, standing, party)),
    waiting: unsettledOf(deal, standing, 'waiting'),
    disputed: unsettledOf(deal, standing, 'disputed'),
    currentRate: rateOn(today, deal.rate, withStatus(standing, 'confirmed')),
    today,
    payOutcome: record.payOutcome,
    replacement:
      party === 'hirer' && record.status === 'cancelled' ? await replacementFor(context, record.jobId) : null,
    can: recordAbilities(record, standing, party, context.now),
  };
}

export async function getEntry(context: Context, id: string, entryId: string): Promise<Entry> {
  const record = await findOwnRecord(context, id);
  const { entries, standing } = await historyOf(context, record);
  return toEntry(theRow(entries.filter((entry) => entry.id === entryId)), standing, partyOf(context.actor, record));
}
