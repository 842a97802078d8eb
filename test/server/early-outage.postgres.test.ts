import pg from 'pg';
import { expect, test } from 'vitest';
import { apiAt } from '../harness/api';
import { runCommand } from '../harness/command';
import { freshDatabase } from '../harness/server';

const PATIENTLY = { timeout: 60_000, interval: 20 };

test.for([
  ['migrates', 'drizzle.__drizzle_migrations'],
  ['makes the first admin’s link', 'setup_links'],
])('a server that loses PostgreSQL while it %s waits and goes on', async ([, table], { onTestFinished }) => {
  const { settings, remove } = await freshDatabase();
  onTestFinished(remove);
  const client = new pg.Client(settings.DATABASE_URL);
  await client.connect();
  onTestFinished(() => client.end());

  // The lock holds the start at that step.
  await client.query(`begin; lock table ${table}`);
  const server = runCommand(['serve'], { ...settings, LOG_LEVEL: 'warn' });
  const waiters = () => client.query(`select from pg_locks where relation = '${table}'::regclass and not granted`);
  await expect.poll(async () => (await waiters()).rowCount, PATIENTLY).toBe(1);
  await client.query(`select pg_terminate_backend(pid) from pg_stat_activity
    where datname = current_database() and pid <> pg_backend_pid()`);
  await client.query('rollback');
  await expect.poll(server.output, PATIENTLY).toContain('Waiting for PostgreSQL');

  expect((await apiAt(await server.url()).get('//readyz')).status).toBe(200);
  expect(await server.end('SIGTERM')).toMatchObject({ code: 0, output: expect.stringContaining('/admin/setup?token') });
});
