import { inTransaction, type Scope } from '../context';

/** Picks up rows whose time has come. Long waits live in rows, so the queue holds only what is due. */
export interface Sweep {
  name: string;
  cron: string;
  run(scope: Scope): Promise<void>;
}

export const EVERY_MINUTE = '* * * * *';
export const HOURLY = '17 * * * *';
/** In UTC: the small hours across the United States. */
export const NIGHTLY = '41 8 * * *';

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
