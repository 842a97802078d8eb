import { expect, test as plain } from 'vitest';
import { startServer } from '@/app/server/start';
import { apiAt } from '../harness/api';
import { temporaryFolder } from '../harness/embedded-template';
import { A_JOB, givenOn } from '../harness/given';
import { startCluster } from '../harness/postgres-cluster';
import { TEST_SETTINGS } from '../harness/settings';

// A cluster of its own, because it starts empty and gets stopped.
const test = plain.extend({
  own: async ({ task: _ }, use) => {
    const [cluster, folder, servers] = [await startCluster(), await temporaryFolder(), []];
    async function start(more = {}) {
      const settings = { ...TEST_SETTINGS, DATA_DIR: folder.path, DATABASE_URL: `${cluster.url}postgres`, ...more };
      const server = await startServer(settings);
      servers.push(server);
      return server;
    }
    await use({ cluster, start });
    await Promise.all(servers.map((server) => server.stop()));
    cluster.remove();
    await folder.remove();
  },
});

test('six first starts at once all come up, share one marketplace, and fire a schedule once', async ({ own }) => {
  const servers = await Promise.all(Array.from({ length: 6 }, () => own.start()));
  const { sql } = givenOn(servers[0]);
  await servers[0].startBackgroundWork();
  // The schedules now exist. This makes it time to look at them, which the other five all do as they start.
  await sql('update pgboss.version set cron_on = null');
  await Promise.all(servers.slice(1).map((server) => server.startBackgroundWork()));
  const runs = () => sql(`select id from pgboss.job where name = 'sweep-sweep-files'`);
  await expect.poll(runs, { timeout: 60_000 }).not.toEqual([]);
  const firings = await sql(`select count(*)::int from pgboss.job where data->>'name' = 'sweep-sweep-files'
    group by date_trunc('minute', created_on)`);
  expect(new Set(firings.map(({ count }) => count))).toEqual(new Set([1]));

  expect(new Set(servers.map(({ services }) => services.authSecret)).size).toBe(1);
  const { id, poster } = await givenOn(servers[0]).job();
  for (const { url } of servers) expect((await apiAt(url).as(poster).get(`/jobs/${id}`)).status).toBe(200);
});

test('while PostgreSQL is down the server says so, and it recovers by itself', async ({ own }) => {
  const server = await own.start({ LOG_LEVEL: 'silent' });
  const api = apiAt(server.url).as(await givenOn(server).homeowner());
  const credentials = { email: 'sam@example.com', password: 'secret', name: 'Sam' };
  const interrupted = server.services.database.transaction(async (db) => {
    own.cluster.stop();
    await db.execute('select 1');
  });
  await expect(interrupted).rejects.toThrow();

  expect([(await api.get('//healthz')).status, (await api.get('//readyz')).status]).toEqual([200, 503]);
  for (const [path, body] of [
    ['/jobs', A_JOB],
    ['//api/auth/sign-up/email', credentials],
    ['//api/auth/sign-in/email', credentials],
  ]) {
    expect.soft(await api.post(path, body), path).toMatchObject({ status: 503, body: { code: 'unavailable' } });
  }
  own.cluster.start();
  expect((await api.post('/jobs', A_JOB)).status).toBe(200);
});

test('background work that starts while PostgreSQL is down begins once it is back', async ({ own }) => {
  const server = await own.start({ LOG_LEVEL: 'silent' });
  const { sql, job } = givenOn(server);
  await job();
  own.cluster.stop();
  await server.startBackgroundWork();
  own.cluster.start();

  await expect.poll(() => sql('select from pending_alerts'), { timeout: 60_000 }).toEqual([]);
  await expect.poll(() => sql('select from pgboss.schedule'), { timeout: 60_000 }).not.toEqual([]);
});
