import { RateLimiterMemory, RateLimiterPostgres, RateLimiterRes } from 'rate-limiter-flexible';
import { AppError } from '@/platform/shared/errors';
import type { Database } from './database/database';
import { hashOf } from './tokens';

export interface Limit {
  name: string;
  requests: number;
  seconds: number;
  /** Counted in memory, for requests so cheap that a write to count each would cost more than they do. */
  isPerProcess?: boolean;
}

export class RateLimitError extends AppError {
  constructor(readonly retryAfterSeconds: number) {
    super('resource-exhausted', { reason: 'rate-limit' });
  }
}

export interface RateLimits {
  /** Counts one request, or throws. It uses the pool, so call it outside a transaction. */
  spend(limit: Limit, who: string): Promise<void>;
}

/** Counts are kept in the database, so that every process shares them. */
export function createRateLimits({ pool }: Database, isOn: boolean): RateLimits {
  const limiters = new Map<string, RateLimiterMemory | RateLimiterPostgres>();

  function limiterFor({ name, requests, seconds, isPerProcess }: Limit): RateLimiterMemory | RateLimiterPostgres {
    const rule = { keyPrefix: name, points: requests, duration: seconds };
    if (isPerProcess) return new RateLimiterMemory(rule);
    const table = { tableName: 'rate_limits', tableCreated: true, clearExpiredByTimeout: false };
    return new RateLimiterPostgres({ ...rule, ...table, storeClient: pool, storeType: 'pool' });
  }

  return {
    async spend(limit, who) {
      if (!isOn) return;
      const limiter = limiters.get(limit.name) ?? limiterFor(limit);
      limiters.set(limit.name, limiter);
      try {
        // Hashed, because `who` can be an email or an IP address.
        await limiter.consume(hashOf(who));
      } catch (error) {
        throw error instanceof RateLimiterRes ? new RateLimitError(Math.ceil(error.msBeforeNext / 1000)) : error;
      }
    },
  };
}
