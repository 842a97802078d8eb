import { sql } from 'drizzle-orm';
import {
  type AnyPgColumn,
  bigint,
  boolean,
  check,
  date,
  index,
  integer,
  jsonb,
  pgTable,
  primaryKey,
  text,
  unique,
  uuid,
} from 'drizzle-orm/pg-core';
import { users } from '@/features/account/accounts/server/tables';
import { applications } from '@/features/hiring/applications/server/tables';
import { jobs } from '@/features/hiring/jobs/server/tables';
import { instant, primaryId } from '@/platform/server/database/columns';
import type { Entry } from '../domain/entry';
import type { Terms, WorkRecord } from '../domain/record';
import type { EntryStatus, EntryType, Party, RecordStatus } from '../domain/rules';

const total = () => bigint({ mode: 'number' }).notNull().default(0);

export const workRecords = pgTable(
  'work_records',
  {
    id: primaryId(),
    jobId: uuid()
      .notNull()
      .references(() => jobs.id),
    applicationId: uuid()
      .notNull()
      .references(() => applications.id),
    hirerId: uuid()
      .notNull()
      .references(() => users.id),
    workerId: uuid()
      .notNull()
      .references(() => users.id),
    terms: jsonb().$type<Terms>().notNull(),
    /** The dates in the terms, for queries. `startsAt` is null unless they also name a time. */
    firstDay: date(),
    lastDay: date(),
    startsAt: instant(),
    attendanceAskedAt: instant(),
    attendanceConfirmedAt: instant(),
    status: text().$type<RecordStatus>().notNull().default('active'),
    endedAt: instant(),
    endedBy: text().$type<Party>(),
    isNoShow: boolean().notNull().default(false),
    endingNote: text(),

    // From here to `dueAt`, `refreshRecord` works everything out from the entries, after each change.
    minutes: integer().notNull().default(0),
    earnedCents: total(),
    paidCents: total(),
    waitingForHirer: integer().notNull().default(0),
    waitingForWorker: integer().notNull().default(0),
    hirerWasSilent: boolean().notNull().default(false),
    workerWasSilent: boolean().notNull().default(false),
    payOutcome: text().$type<WorkRecord['payOutcome']>(),
    isReviewable: boolean().notNull().default(false),
    /** The next moment at which time alone changes something. */
    dueAt: instant(),
    createdAt: instant().notNull(),
  },
  (table) => [
    check('work_records_ending', sql`(status = 'active') = (ended_at is null)`),
    index().on(table.hirerId, table.createdAt),
    index().on(table.workerId, table.createdAt),
    index().on(table.jobId),
    index('work_records_due').on(table.dueAt).where(sql`due_at is not null`),
  ],
);
export type RecordRow = typeof workRecords.$inferSelect;

const record = () =>
  uuid()
    .notNull()
    .references(() => workRecords.id);

/** What an entry says is never updated, and its answer is written once. */
export const workEntries = pgTable(
  'work_entries',
  {
    id: primaryId(),
    recordId: record(),
    /** Its place in the record. Clocks differ between processes, so times and ids cannot give the order. */
    position: integer().notNull(),
    addedBy: text().$type<Party>().notNull(),
    type: text().$type<EntryType>().notNull(),
    date: date().notNull(),
    minutes: integer(),
    cents: integer(),
    method: text().$type<Entry['method']>(),
    note: text(),
    correctsId: uuid().references((): AnyPgColumn => workEntries.id),
    status: text().$type<EntryStatus>().notNull().default('waiting'),
    disputeReason: text(),
    answeredAt: instant(),
    remindedAt: instant(),
    overdueAt: instant(),
    createdAt: instant().notNull(),
  },
  (table) => [
    unique('work_entries_in_order').on(table.recordId, table.position),
    check('work_entries_amounts', sql`minutes between 0 and 1440 and cents >= 0`),
    check('work_entries_answer', sql`(status = 'waiting') = (answered_at is null)`),
  ],
);
export type EntryRow = typeof workEntries.$inferSelect;

/** A record's confirmed totals by day at the site, for sums over dates. They add up to the totals on the record. */
export const workDays = pgTable(
  'work_days',
  {
    recordId: record(),
    day: date().notNull(),
    minutes: integer().notNull(),
    earnedCents: total(),
    paidCents: total(),
  },
  (table) => [primaryKey({ columns: [table.recordId, table.day] })],
);
