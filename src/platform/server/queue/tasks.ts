import { and, eq, type SQL } from 'drizzle-orm';
import type { PgColumn, PgTable } from 'drizzle-orm/pg-core';
import { daysAfter } from '@/platform/shared/dates';
import { inTransaction, type Scope } from '../context';

/** Picks up rows whose time has come. Long waits live in rows, so the queue holds only what is due. */
export interface Sweep {
  name: string;
  cron: string;
  run(scope: Scope): Promise<void>;
}

export const EVERY_MINUTE = '* * * * *';
export const HOURLY = '17 * * * *';
/** Once for each `nightOf`, at the first of these minutes when a server is up. A fixed time would be missed when none is. */
export const NIGHTLY = '1-59/10 * * * *';

/** The date of the latest 08:00 UTC, which is in the small hours across the United States. */
export function nightOf(now: Date): string {
  return daysAfter(now, -8 / 24)
    .toISOString()
    .slice(0, 10);
}

/**
 * A sweep meets its rows in much the same order each time, so stopping at one that always fails would strand all behind
 * it. The first failure is thrown once every row has had its turn.
 */
export async function eachInTransaction<Row>(
  outer: Scope,
  rows: Row[],
  work: (scope: Scope, row: Row) => Promise<void>,
): Promise<void> {
  let failure: unknown;
  for (const row of rows) {
    try {
      await inTransaction(outer, (scope) => work(scope, row));
    } catch (error) {
      failure ??= error;
    }
  }
  if (failure) throw failure;
}

/** The same for the rows of a table that `isDue` picks. `work` gets a condition that picks its row if that is still due. */
export async function eachDueRow(
  outer: Scope,
  table: PgTable & { id: PgColumn },
  isDue: SQL | undefined,
  work: (scope: Scope, isThisRow: SQL | undefined) => Promise<void>,
): Promise<void> {
  const due = await outer.db.select({ id: table.id }).from(table).where(isDue);
  await eachInTransaction(outer, due, (scope, { id }) => work(scope, and(eq(table.id, id), isDue)));
}
