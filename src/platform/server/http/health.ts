import type pg from 'pg';
import { AppError } from '@/platform/shared/errors';
import type { Services } from '../context';
import { within } from '../deadline';
import type { HttpApp } from './request';

const PROBE_MS = 5000;

/** A database that is frozen gives no error, and whoever monitors it still needs an answer. */
export function probe<T>(reading: Promise<T>): Promise<T> {
  return within(PROBE_MS, reading, () => {
    throw new Error(`The database gave no answer in ${PROBE_MS / 1000} seconds`);
  });
}

export async function ping(pool: pg.Pool): Promise<void> {
  await probe(pool.query('select 1'));
}

export function mountHealth(app: HttpApp, { database }: Services): void {
  let failure: Error | undefined;
  database.failed.then((cause) => {
    failure = cause;
  });

  app.get('/healthz', (c) => {
    if (failure) throw new AppError('unavailable', { cause: failure });
    return c.json({ status: 'ok' });
  });
  app.get('/readyz', async (c) => {
    await ping(database.pool).catch((cause) => {
      throw new AppError('unavailable', { cause });
    });
    return c.json({ status: 'ok' });
  });
}
