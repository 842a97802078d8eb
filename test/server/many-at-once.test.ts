import pg from 'pg';
import { expect, vi } from 'vitest';
import { features } from '@/app/server/features';
import { scopeOf } from '@/platform/server/context';
import { runIfDue } from '@/platform/server/queue/scheduler';
import { NIGHTLY } from '@/platform/server/queue/tasks';
import { succeeded } from '../harness/api';
import { everyPage, noticesOf } from '../harness/reading';
import { test } from '../harness/server';

async function statementsOf(request) {
  const statements = vi.spyOn(pg.Client.prototype, 'query');
  await succeeded(request());
  const count = statements.mock.calls.length;
  statements.mockRestore();
  return count;
}

/** A hirer with that many jobs, each with a hire, and one more job to which all those workers have applied. */
async function hirerOf(given, count) {
  const poster = await given.homeowner();
  const [job, workers] = [await given.job({ poster }), []];
  for (let n = 0; n < count; n++) {
    const { worker } = await given.hire({ job: await given.job({ poster }) });
    workers.push((await given.application({ job, worker })).worker);
  }
  return { poster, job, workers };
}

test('editing a job and deleting its hirer take as many statements for six people as for one', async ({
  api,
  given,
}) => {
  const counts = [];
  for (const size of [1, 6]) {
    const { poster, job, workers } = await hirerOf(given, size);
    counts.push([
      await statementsOf(() => api.as(poster).patch(`/jobs/${job.id}`, { pay: { type: 'hourly', minCents: 4000 } })),
      await statementsOf(() => api.as(poster).post('/me/deletion', {})),
    ]);
    for (const worker of workers) {
      const kinds = (await everyPage(api.as(worker), '/notifications')).map(({ kind }) => kind);
      expect(kinds.toSorted()).toEqual(['application-closed', 'record-hirer-deleted']);
    }
  }
  expect(counts[1]).toEqual(counts[0]);
});

test('a job that cannot expire holds up no other', async ({ api, given, server, clock }) => {
  const [stuck, sound] = [await given.job(), await given.job()];
  await given.sql(`alter table jobs add constraint stuck check (id <> '${stuck.id}' or status = 'open')`);
  clock.advance({ days: 31 });
  const { run } = features.flatMap(({ sweeps = [] }) => sweeps).find(({ name }) => name === 'expire-jobs');

  await expect(run(scopeOf(server.services))).rejects.toThrow();
  await given.sql('alter table jobs drop constraint stuck');
  expect([await noticesOf(api.as(stuck.poster)), await noticesOf(api.as(sound.poster))]).toEqual([
    [],
    [expect.stringContaining('expired')],
  ]);
});

test('a nightly sweep runs once a night, late if no server was up, and again if it failed', async ({
  server,
  clock,
}) => {
  const runs = [];
  async function run({ now }) {
    if (runs.push(now.toISOString().slice(5, 13)) === 3) throw new Error('Interrupted');
  }
  for (const hour of ['03-01T09', '03-01T20', '03-02T07', '03-02T15', '03-02T16', '03-03T08', '03-03T09', '03-03T10']) {
    clock.set(`2030-${hour}:01:00Z`);
    await runIfDue(scopeOf(server.services), { name: 'sample', cron: NIGHTLY, run }).catch(() => {});
  }
  expect(runs).toEqual(['03-01T09', '03-02T15', '03-03T08', '03-03T09']);
});

test('a notification is forgotten after 90 days if it was read, and after a year if not', async ({
  api,
  given,
  server,
  clock,
}) => {
  const job = await given.job();
  for (const _ of [1, 2]) await given.application({ job });
  const own = api.as(job.poster);
  await succeeded(own.post(`/notifications/${(await everyPage(own, '/notifications'))[0].id}/read`));

  const left = [];
  for (const days of [89, 2, 273, 2]) {
    clock.advance({ days });
    await server.catchUp();
    left.push((await everyPage(own, '/notifications')).filter(({ kind }) => kind === 'application-applied').length);
  }
  expect(left).toEqual([2, 1, 1, 0]);
});
