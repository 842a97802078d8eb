import { once } from 'node:events';
import { request } from 'node:http';
import { pino } from 'pino';
import { expect, onTestFinished, vi } from 'vitest';
import { startServer } from '@/app/server/start';
import { READS, WRITES } from '@/platform/server/http/api';
import { reportError } from '@/platform/server/log';
import { apiAt } from '../harness/api';
import { A_JOB } from '../harness/given';
import { testWith } from '../harness/server';
import { TEST_SETTINGS } from '../harness/settings';

const METRICS_TOKEN = 'a-token-for-prometheus';
const test = testWith({ METRICS_TOKEN, RATE_LIMITS: 'on' });

/** Another process's worth of server, on the same database. */
async function beside({ services: { settings } }, more = {}) {
  const { DATA_DIR, DATABASE_URL } = settings;
  return startServer({ ...TEST_SETTINGS, DATA_DIR, DATABASE_URL, RATE_LIMITS: 'on', ...more });
}

test('every answer carries the guarding headers, and none that breaks sign-in or the map', async ({ api }) => {
  for (const path of ['/agreements', '/me', '/events', '//j/nothing', '//assets/nothing.js', '//healthz']) {
    const headers = Object.fromEntries((await api.get(path)).headers);
    expect(headers, path).toMatchObject({
      'content-security-policy': expect.stringContaining("frame-ancestors 'none'"),
      'x-content-type-options': 'nosniff',
      'referrer-policy': 'strict-origin',
      'x-request-id': expect.stringMatching(/^[\w-]{36}$/),
    });
    expect(headers['content-security-policy']).not.toMatch(/script-src[^;]*(unsafe|\*|http)/);
    expect(Object.keys(headers).join()).not.toMatch(/opener-policy|strict-transport|access-control/);
  }
});

test('the policy follows the tile server, and https brings HSTS', async ({ server }) => {
  const MAP_TILE_URL = 'http://{s}.tiles.localhost:9/{z}/{x}/{y}.png?key=secret';
  const other = await beside(server, { PUBLIC_URL: 'https://localhost', MAP_TILE_URL });
  onTestFinished(other.stop);
  const { headers } = await apiAt(`http://127.0.0.1:${other.services.settings.PORT}`).get('//healthz');
  expect(headers.get('content-security-policy')).toContain("img-src 'self' data: blob: http://*.tiles.localhost:9;");
  expect(headers.get('strict-transport-security')).toBe('max-age=31536000');
});

test('a list or an object beyond any real use is refused as too large', async ({ api, given }) => {
  const me = api.as(await given.homeowner());
  const many = Array.from({ length: 1001 }, (_, index) => index);
  for (const reply of [
    me.post('/jobs', { ...A_JOB, photos: many }),
    me.post('/jobs', { ...A_JOB, ...many }),
    me.get('/jobs', { 'category[5000]': 'x' }),
  ]) {
    expect(await reply).toMatchObject({ status: 400, body: { data: { reason: 'too-large' } } });
  }
});

test('processes share the limit on writes, and each limits reads', async ({ server, api, given }) => {
  const [other, user] = [await beside(server), await given.newcomer()];
  onTestFinished(other.stop);
  for (const limit of [WRITES, READS]) {
    for (let spent = 1; spent < limit.requests; spent++) await server.services.rateLimits.spend(limit, user.id);
  }
  const [here, there] = [api.as(user), apiAt(other.url).as(user)];

  expect((await there.patch('/me', { theme: 'dark' })).status).toBe(200);
  const refusal = await here.patch('/me', { theme: 'dark' });
  expect([refusal.body.code, Number(refusal.headers.get('retry-after')) > 0]).toEqual(['resource-exhausted', true]);
  const reads = [await here.get('/me'), await here.get('/me'), await there.get('/me')];
  expect(reads.map(({ status }) => status)).toEqual([200, 429, 200]);
  expect((await api.as(await given.newcomer()).get('/me')).status).toBe(200);
});

test('one agreement can be accepted 20 times a day', async ({ api, given, clock }) => {
  const me = api.as(await given.newcomer());
  const accept = async (type = 'privacy_policy') =>
    (await me.post('/me/agreements', { agreements: [{ type, version: '1.0' }] })).status;
  for (let count = 0; count < 20; count++) expect(await accept()).toBe(200);
  expect([await accept(), await accept('terms_and_conditions')]).toEqual([429, 200]);
  clock.advance({ days: 1 });
  expect(await accept()).toBe(200);
});

test('metrics need their token, and name routes without ids', async ({ server, api, given }) => {
  const { id, poster } = await given.job();
  await api.as(poster).get(`/jobs/${id}`);
  await api.get(`//j/${id}`);
  for (const caller of [api, api.as(poster)]) expect((await caller.get('//metrics')).status).toBe(401);

  const { text } = await api.as({ token: METRICS_TOKEN }).get('//metrics');
  expect(text).toContain('_count{method="GET",route="/api/v1/jobs/{id}",status="200"}');
  expect(text).toContain('route="/j/:id"');
  expect(text).toMatch(/^trabajos_database_up 1$.*^trabajos_tasks_waiting [1-9]/ms);
  expect(text).not.toContain(id);

  const unset = await beside(server);
  onTestFinished(unset.stop);
  expect((await apiAt(unset.url).get('//metrics')).status).toBe(404);
});

test('logs have the request id, and no token, address or search', async ({ server, api }) => {
  const debug = vi.spyOn(server.services.log, 'debug');
  const { headers } = await api.get('//unsubscribe/someone/secret?query=secret');
  const requestId = headers.get('x-request-id');
  expect(debug.mock.lastCall[0]).toMatchObject({ requestId, route: '/unsubscribe/:userId/:signature' });
  expect(JSON.stringify(debug.mock.calls)).not.toContain('secret');
  debug.mockRestore();

  const lines = [];
  const cause = new Error("550 <o'neil@example.com> or +13125550177, at smtp://me:hunter2@localhost:25");
  reportError(pino({}, { write: (line) => lines.push(line) }), 'mail', cause);
  expect(JSON.parse(lines[0]).msg).toBe('550 <[hidden]> or [hidden], at smtp://[hidden]@localhost:25');
  expect(lines[0]).not.toMatch(/neil|hunter2|5550177/);
});

test('a server that is stopping finishes the request in hand, and takes no other', async ({ server, given }) => {
  const [other, { token }] = [await beside(server), await given.homeowner()];
  const headers = { authorization: `Bearer ${token}`, 'content-type': 'application/json', expect: '100-continue' };
  const inHand = request(`${other.url}/api/v1/jobs`, { method: 'POST', headers });
  await once(inHand, 'continue');

  const stopped = other.stop();
  await expect(fetch(`${other.url}/readyz`)).rejects.toThrow();
  const [response] = await once(inHand.end(JSON.stringify(A_JOB)), 'response');
  expect(response.resume().statusCode).toBe(200);
  await stopped;
});

test('an older build refuses a database that a newer one has upgraded', async ({ server, given }) => {
  await given.sql(`insert into drizzle.__drizzle_migrations (hash, created_at) values ('future', 9e12)`);
  await expect(beside(server)).rejects.toThrow('A newer Trabajos than this one');
  await given.sql(`delete from drizzle.__drizzle_migrations where hash = 'future'`);
});
