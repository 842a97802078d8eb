// How long callers wait for the feed, or for a refusal, when there are far more of them than the server can serve.
import { Agent, get } from 'node:http';
import { setTimeout } from 'node:timers/promises';
import { memberOf } from './support/caller';
import { percentile } from './support/figures';
import { marketplaceOf } from './support/marketplaces';
import { startMeasuredServer } from './support/measured-server';

const FEED = '/api/v1/jobs?location=10001&radius=25';
const SECONDS = 8;

interface Load {
  connections: number;
  heedsRetryAfter: boolean;
  seconds: number;
}

interface Answer {
  /** Zero when the connection failed. */
  status: number;
  retryAfterMs: number;
}

function ask(url: string, token: string, agent: Agent): Promise<Answer> {
  return new Promise((resolve) => {
    get(url, { agent, headers: { authorization: `Bearer ${token}` } }, (response) => {
      const retryAfterMs = 1000 * Number(response.headers['retry-after'] ?? 0);
      response.resume().on('close', () => resolve({ status: response.statusCode ?? 0, retryAfterMs }));
    }).on('error', () => resolve({ status: 0, retryAfterMs: 0 }));
  });
}

/** All connections open at once, and the time to connect counts. */
async function measure(url: string, token: string, { connections, heedsRetryAfter, seconds }: Load): Promise<object> {
  const [served, refused, failed]: [number[], number[], number[]] = [[], [], []];
  const waitsByStatus: Record<number, number[]> = { 200: served, 503: refused };
  const started = performance.now();
  const end = started + seconds * 1000;
  let lastServed = started;

  async function keepAsking(): Promise<void> {
    const agent = new Agent({ keepAlive: true });
    while (performance.now() < end) {
      const asked = performance.now();
      const { status, retryAfterMs } = await ask(url, token, agent);
      (waitsByStatus[status] ?? failed).push(performance.now() - asked);
      if (status === 200) lastServed = performance.now();
      else if (heedsRetryAfter) await setTimeout(retryAfterMs);
    }
    agent.destroy();
  }
  await Promise.all(Array.from({ length: connections }, keepAsking));

  const spread = (waits: number[]): string =>
    waits.length > 0 ? [0.5, 0.99].map((share) => Math.round(percentile(waits, share))).join(', ') : '';
  return {
    'served a second': Math.round((1000 * served.length) / (lastServed - started)),
    'served: median, p99 (ms)': spread(served),
    refused: refused.length,
    'refused: median, p99 (ms)': spread(refused),
    failed: failed.length,
  };
}

const DATABASE_URL = await marketplaceOf({ jobs: 10_000, workers: 100 });
const server = await startMeasuredServer({ DATABASE_URL });
try {
  const token = await memberOf(server.url, 'worker');
  const under = (connections: number, heedsRetryAfter: boolean, seconds = SECONDS): Promise<object> =>
    measure(server.url + FEED, token, { connections, heedsRetryAfter, seconds });
  // It only warms up.
  await under(10, true, 2);
  console.table({
    '10 connections': await under(10, true),
    '1,000 that heed Retry-After': await under(1000, true),
    '1,000 that ask again at once': await under(1000, false),
  });
} finally {
  await server.stop();
}
