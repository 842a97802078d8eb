// How long an alert and a reset mail take while providers hang with 1,000 tasks waiting, beside the same with none.
import { setTimeout } from 'node:timers/promises';
import { openMailbox } from '@test/harness/mailbox';
import { openSilentServer } from '@test/harness/silent-server';
import type pg from 'pg';
import { caller, memberOf } from './support/caller';
import { median, percentile, timed } from './support/figures';
import { withServerOnPostgres } from './support/measured-server';

const ROUNDS = 7;
const POLL_MS = 10;
/** Each round starts at another point of the queue's one-second poll. */
const STAGGER_MS = 1000 / ROUNDS;

const JOB = {
  title: 'Sample',
  description: 'Sample',
  category: 'other',
  postalCode: '60629',
  pay: { type: 'hourly', minCents: 2500 },
  when: { type: 'urgent' },
};
const LETTER = {
  id: 'news',
  postedAt: new Date(),
  to: 'sam@bench.example',
  language: 'en',
  subject: 'News',
  paragraphs: [],
};

async function until(holds: () => Promise<boolean> | boolean): Promise<void> {
  while (!(await holds())) await setTimeout(POLL_MS);
}

async function waitsOf(round: () => Promise<void>): Promise<Record<string, number>> {
  const waits: number[] = [];
  for (let count = 1; count <= ROUNDS; count++) {
    await setTimeout(count * STAGGER_MS);
    waits.push(await timed(() => round()));
  }
  return { 'median (ms)': median(waits), 'worst (ms)': percentile(waits, 1) };
}

async function queueMany(pool: pg.Pool, queue: string, count: number, task: object): Promise<void> {
  await pool.query('insert into pgboss.job (name, data) select $1, $2 from generate_series(1, $3)', [
    queue,
    task,
    count,
  ]);
}

/** Each is the file step of a deletion that has bytes to remove. */
async function queueForS3(pool: pg.Pool, count: number): Promise<void> {
  await pool.query(`insert into loose_blobs values ('sample', '2020-01-01');
    with gone as (insert into users (id, name, email, created_at, updated_at)
      values (gen_random_uuid(), 'Gone', 'gone@bench.example', now(), now()) returning id)
    insert into deletions (code, user_id, requested_at) select 'SAMPLE', id, now() from gone`);
  await queueMany(pool, 'tasks-file-store', count, { name: 'finish-deletion', payload: { code: 'SAMPLE' } });
}

async function stillWaiting(pool: pg.Pool): Promise<Record<string, number>> {
  const { rowCount } = await pool.query(`select from pgboss.job where name like 'tasks%'`);
  return { 'tasks left waiting': rowCount ?? 0 };
}

const figures: Record<string, Record<string, number>> = {};

const [silent, mailbox] = [await openSilentServer(), await openMailbox()];
await withServerOnPostgres(
  async ({ url }, pool) => {
    const poster = caller(url, await memberOf(url, 'homeowner'));
    const worker = caller(url, await memberOf(url, 'worker'));
    async function alert(): Promise<void> {
      const { id } = await poster<{ id: string }>('POST', '/jobs', JOB);
      await until(async () => JSON.stringify(await worker('GET', '/notifications')).includes(id));
    }
    figures['in-app alert, nothing piled up'] = await waitsOf(alert);
    await queueMany(pool, 'tasks-mail', 500, { name: 'deliver-mail', payload: LETTER });
    await queueForS3(pool, 500);
    figures['in-app alert, mail and S3 hung'] = { ...(await waitsOf(alert)), ...(await stillWaiting(pool)) };
    silent.close();
  },
  { ...silent.asMail, ...silent.asS3, LOG_LEVEL: 'silent' },
);

const s3 = await openSilentServer();
await withServerOnPostgres(
  async ({ url }, pool) => {
    const call = caller(url, await memberOf(url, 'worker'));
    const { email } = await call<{ email: string }>('GET', '/me');
    await until(() => mailbox.to(email).length > 0);
    async function reset(): Promise<void> {
      const before = mailbox.to(email).length;
      await call('POST', '/password-reset/request', { email });
      await until(() => mailbox.to(email).length > before);
    }
    figures['reset mail, nothing piled up'] = await waitsOf(reset);
    await queueForS3(pool, 1000);
    figures['reset mail, S3 hung'] = { ...(await waitsOf(reset)), ...(await stillWaiting(pool)) };
    await queueMany(pool, 'tasks-mail', 1000, { name: 'deliver-mail', payload: LETTER });
    figures['reset mail, and 1,000 other mails going out'] = {
      ...(await waitsOf(reset)),
      ...(await stillWaiting(pool)),
    };
    s3.close();
  },
  { ...mailbox.settings, ...s3.asS3, LOG_LEVEL: 'silent' },
);
await mailbox.close();
console.table(figures);
