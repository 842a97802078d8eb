import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { expect, onTestFinished, test, vi } from 'vitest';
import { startServer } from '@/app/server/start';
import { apiAt, succeeded } from '../harness/api';
import { runCommand } from '../harness/command';
import { A_JOB } from '../harness/given';
import { everyPage } from '../harness/reading';
import { openSite } from '../harness/server';
import { unservedDatabase } from '../harness/unserved-database';

/** Part of util-linux. */
const PRLIMIT = '/usr/bin/prlimit';

async function quietSite() {
  const site = await openSite({ LOG_LEVEL: 'silent' });
  onTestFinished(site.close);
  return site;
}

test.runIf(process.platform === 'linux')('a full disk ends the server with its cause, and loses no write', async () => {
  const { settings, poster } = await unservedDatabase();
  const doomed = runCommand(['serve'], settings);
  const api = apiAt(await doomed.url()).as(poster);
  const kept = await succeeded(api.post('/jobs', A_JOB));
  // As on a full disk, the write-ahead log can no longer be written. This needs no right to mount anything.
  execFileSync(PRLIMIT, ['--pid', String(doomed.pid), '--fsize=1000000']);
  // A sweep may meet the limit first, and then the port has closed.
  const refused = await api.post('/jobs', A_JOB).catch(() => ({ status: 503 }));
  expect(refused.status).toBe(503);
  const { code, output } = await doomed.ended;
  expect(code).toBe(1);
  expect(output).toMatch(/"level":"fatal".*The embedded database stopped \(could not write .*File too large\)/);

  const restarted = await startServer(settings);
  const jobs = await everyPage(apiAt(restarted.url).as(poster), '/me/jobs').finally(restarted.stop);
  expect(jobs.map(({ id }) => id)).toEqual([kept.id]);
});

test('when the engine’s thread ends, the server says that it is not healthy', async () => {
  const threads = [];
  const note = (thread) => threads.push(thread);
  process.on('worker', note);
  const { server, api, given } = await quietSite();
  process.off('worker', note);
  const user = await given.newcomer();

  await Promise.all([once(threads[0], 'exit'), threads[0].terminate()]);
  expect((await server.services.database.failed).message).toContain('its thread ended');
  for (const path of ['//healthz', '//readyz', '/me']) {
    const { status, headers } = await api.as(user).get(path);
    expect([status, headers.get('retry-after')], path).toEqual([503, '2']);
  }
});

test('an engine that hangs is given up after a minute, or an hour in work that is long by nature', async () => {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  const { server, api } = await quietSite();
  onTestFinished(() => void vi.useRealTimers());
  const { database } = server.services;

  await database.withoutTimeouts(async (client) => {
    const answer = client.query('select 1');
    vi.advanceTimersByTime(59 * 60_000);
    await answer;
  });
  expect((await api.get('//healthz')).status).toBe(200);

  const hung = database.transaction((db) => {
    const answer = db.$client.query('do $$ begin loop end loop; end $$');
    vi.advanceTimersByTime(60_000);
    return answer;
  });
  await expect(hung).rejects.toThrow('no answer in 60 seconds');
  expect((await api.get('//healthz')).status).toBe(503);
});
