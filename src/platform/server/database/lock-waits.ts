import pLimit from 'p-limit';
import { within } from '../deadline';
import { isLockTimeout } from './failures';

/** Longer than most transactions hold a row. */
const BRIEF_WAIT_MS = 50;
const TURN_WAIT_MS = 5000;
const STUCK_AFTER_MS = 1000;
const MOST_WAITING_WHILE_STUCK = 8;

/** Runs a whole transaction. With no `lockTimeoutMs`, it waits for a lock as long as its connection allows. */
type Attempt<T> = (lockTimeoutMs?: number) => Promise<T>;

/**
 * A transaction that waits for a lock holds a connection, so a crowd behind one locked row would take the whole pool.
 * Only `places` transactions at a time may wait long. Any other that meets a lock soon rolls back, waits for one of
 * those places without a connection, and runs again.
 */
export function limitLockWaits(places: number): <T>(attempt: Attempt<T>) => Promise<T> {
  const inTurn = pLimit(places);
  let movedAt = 0;

  async function runPatiently<T>(attempt: Attempt<T>): Promise<T> {
    let hasMoved = true;
    try {
      return await attempt();
    } catch (error) {
      hasMoved = !isLockTimeout(error);
      throw error;
    } finally {
      if (hasMoved) movedAt = performance.now();
    }
  }

  async function runAgainInTurn<T>(attempt: Attempt<T>, timeout: unknown): Promise<T> {
    // Each waiter is a request in hand, so too many of them would keep other requests out.
    const isStuck = performance.now() - movedAt > STUCK_AFTER_MS;
    if (isStuck && inTurn.pendingCount >= MOST_WAITING_WHILE_STUCK) throw timeout;

    let state: 'waiting' | 'running' | 'given-up' = 'waiting';
    const turn = inTurn(() => {
      if (state === 'given-up') throw timeout;
      state = 'running';
      return runPatiently(attempt);
    });
    return within(TURN_WAIT_MS, turn, () => {
      if (state === 'running') return turn;
      state = 'given-up';
      throw timeout;
    });
  }

  return (attempt) => {
    if (inTurn.activeCount < places) {
      movedAt = performance.now();
      return inTurn(() => runPatiently(attempt));
    }
    return attempt(BRIEF_WAIT_MS).catch((error) => {
      if (!isLockTimeout(error)) throw error;
      return runAgainInTurn(attempt, error);
    });
  };
}
