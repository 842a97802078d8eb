// What one person's inbox, notifications and analytics cost, for a busy account and for one ten times as busy.
import pg from 'pg';
import { administer, startCluster } from '../test/harness/postgres-cluster';
import { caller, memberOf } from './support/caller';
import { type MeasuredServer, startMeasuredServer } from './support/measured-server';
import { medianWaits, type Request } from './support/waits';

const [USUAL_HIRES, ACCOUNTS] = [100, 50];
const READS = {
  inbox: '/conversations',
  notifications: '/notifications',
  'unread counts': '/notifications/unread',
  analytics: '/me/analytics',
};

/** In the order of their foreign keys, each with its columns that hold an id. */
const COPIED = {
  users: 'id',
  jobs: 'id poster_id',
  job_views: 'job_id',
  applications: 'id job_id applicant_id work_record_id',
  work_records: 'id job_id application_id hirer_id worker_id',
  statement_lines: 'record_id',
  conversations: 'id job_id key',
  conversation_participants: 'conversation_id user_id other_id',
  messages: 'id conversation_id sender_id',
  notifications: 'id user_id',
};

/** One hire through the API, with a view, a message and confirmed hours. */
async function hireOnce(url: string): Promise<{ token: string; id: string }> {
  const token = await memberOf(url, 'contractor');
  const [hirer, worker] = [caller(url, token), caller(url, await memberOf(url, 'worker'))];
  type Made = { id: string; workRecordId: string; today: string };
  const pay = { type: 'hourly', minCents: 2500 };
  const posted = { title: 'Roof', description: 'A garage roof.', category: 'roofing', postalCode: '60629', pay };
  const job = await hirer<Made>('POST', '/jobs', posted);
  await worker('POST', `/jobs/${job.id}/views`);
  const { id } = await worker<Made>('POST', `/jobs/${job.id}/applications`, { message: 'I can.' });
  await worker('POST', `/applications/${id}/messages`, { text: 'When?' });
  const record = `/work-records/${(await hirer<Made>('POST', `/applications/${id}/accept`)).workRecordId}`;
  const { today } = await worker<Made>('GET', record);
  const entry = await worker<Made>('POST', `${record}/entries`, { type: 'hours', minutes: 480, date: today });
  await hirer('POST', `${record}/entries/${entry.id}/confirm`);
  return { token, id: (await hirer<Made>('GET', '/me')).id };
}

/** Copies that hire for its contractor and for others like them, each time with a new worker. */
async function multiply(databaseUrl: string, hirerId: string, hires: number): Promise<void> {
  const client = new pg.Client(databaseUrl);
  await client.connect();
  const copyOf = (column: string): string => `case when original.${column}::text <> $1
    then md5(original.${column} || ' ' || account || ' ' || hire)::uuid when account = 1 then $1::uuid else md5('' || account)::uuid end`;
  for (const [table, columns] of Object.entries(COPIED)) {
    const changes = columns.split(' ').map((column) => `'${column}', ${copyOf(column)}`);
    await client.query(
      `insert into ${table} select copy.* from ${table} as original,
         generate_series(1, ${ACCOUNTS}) as account, generate_series(2, ${hires}) as hire,
         jsonb_populate_record(original, jsonb_build_object(${changes}, 'email', gen_random_uuid())) as copy
       on conflict do nothing`,
      [hirerId],
    );
  }
  await client.query('vacuum analyze');
  await client.end();
}

type Read = Request & { statements: number };

const cluster = await startCluster();
const servers: MeasuredServer[] = [];
try {
  const sizes: Read[][] = [];
  for (const hires of [USUAL_HIRES, 10 * USUAL_HIRES]) {
    await administer(cluster.url, `create database hires_${hires}`);
    const DATABASE_URL = `${cluster.url}hires_${hires}`;
    const server = await startMeasuredServer({ DATABASE_URL });
    servers.push(server);
    const { token, id } = await hireOnce(server.url);
    await multiply(DATABASE_URL, id, hires);
    const reads: Read[] = [];
    for (const path of Object.values(READS)) {
      // The first may open a connection.
      await caller(server.url, token)('GET', path);
      await server.read();
      await caller(server.url, token)('GET', path);
      reads.push({ url: `${server.url}/api/v1${path}`, token, statements: (await server.read()).statements });
    }
    sizes.push(reads);
  }
  const waits = await medianWaits(sizes.flat());
  const rows = Object.keys(READS).map((name, index) => {
    const reads = sizes.flatMap((size) => size[index] ?? []);
    const [usual, tenTimes] = reads.map((read) => waits.get(read));
    const statements = reads.map((read) => read.statements).join(' / ');
    return [name, { statements, 'usual (ms)': usual, 'ten times (ms)': tenTimes }];
  });
  console.table(Object.fromEntries(rows));
} finally {
  await Promise.all(servers.map((server) => server.stop()));
  cluster.remove();
}
