import { setTimeout } from 'node:timers/promises';
import type { Logger } from '../log';
import type { Database } from './database';
import { isConnectionLost, isLockTimeout } from './failures';

const PAUSE_MS = 500;

/** For a step of starting up, which no caller would send again. It is repeated until PostgreSQL has taken it. */
export async function waitOutOutage<T>({ engine }: Database, log: Logger, step: () => Promise<T>): Promise<T> {
  for (let tries = 1; ; tries++) {
    try {
      return await step();
    } catch (error) {
      // The embedded engine does not come back.
      if (engine === 'embedded' || !(isConnectionLost(error) || isLockTimeout(error))) throw error;
      if (tries === 1) log.warn({ component: 'database' }, 'Waiting for PostgreSQL');
      await setTimeout(PAUSE_MS);
    }
  }
}
