// How many feeds a second the product serves, beside a bare server that runs the same statement.
import assert from 'node:assert/strict';
import { fork } from 'node:child_process';
import { once } from 'node:events';
import type { JobFeed } from '@/features/hiring/jobs/domain/contract';
import { caller, memberOf } from './support/caller';
import type { CeilingPlan } from './support/ceiling';
import { median } from './support/figures';
import { marketplaceOf, SMALL } from './support/marketplaces';
import { startMeasuredServer } from './support/measured-server';
import { requestsPerSecond } from './support/waits';

const FEED = '/jobs?location=10001&radius=25';
const [ROUNDS, SECONDS, CONNECTIONS] = [5, 4, 10];
/** Enough that none of them meets the rate limit. */
const READERS = 30;

const DATABASE_URL = await marketplaceOf(SMALL);
const product = await startMeasuredServer({ DATABASE_URL, PLAN_LIMITS: 'on' });
const limited = await startMeasuredServer({ DATABASE_URL, PLAN_LIMITS: 'on', RATE_LIMITS: 'on' });
const ceiling = fork(new URL('./support/ceiling.ts', import.meta.url));
try {
  const tokens: string[] = [];
  while (tokens.length < READERS) tokens.push(await memberOf(product.url, 'worker'));
  await product.read();
  const feed = await caller(product.url, tokens[0] ?? '')<JobFeed>('GET', FEED);
  const { lastStatement: statement } = await product.read();
  assert.ok(feed.place && statement);
  ceiling.send({ databaseUrl: DATABASE_URL, statement, place: feed.place } satisfies CeilingPlan);
  const [ceilingUrl] = await once(ceiling, 'message');
  assert.deepEqual(await (await fetch(ceilingUrl)).json(), feed);
  assert.equal(feed.items.length, 50);

  const urls = [ceilingUrl, `${product.url}/api/v1${FEED}`, `${limited.url}/api/v1${FEED}`];
  const rounds: number[][] = [];
  for (let round = 0; round <= ROUNDS; round++) {
    const rates: number[] = [];
    for (const url of urls) {
      const requests = tokens.map((token) => ({ url, token }));
      rates.push(await requestsPerSecond(requests, CONNECTIONS, SECONDS));
    }
    // The first round only warms up.
    if (round > 0) rounds.push(rates);
  }

  const names = ['ceiling', 'RATE_LIMITS=off', 'RATE_LIMITS=on'];
  const figuresOf = (index: number): object => {
    const shares = rounds.map((rates) => (100 * (rates[index] ?? 0)) / (rates[0] ?? 1));
    return {
      'requests a second': median(rounds.map((rates) => rates[index] ?? 0)),
      '% of the ceiling': median(shares),
      'lowest and highest round': `${Math.round(Math.min(...shares))} to ${Math.round(Math.max(...shares))}`,
    };
  };
  console.table(Object.fromEntries(names.map((name, index) => [name, figuresOf(index)])));
  console.log(`Peak memory of the server: ${Math.round((await product.read()).peakMemoryMb)} MB`);
} finally {
  ceiling.disconnect();
  await Promise.all([product.stop(), limited.stop()]);
}
