import { lastMonth } from '@test/harness/clock';
import { expect, onTestFinished, vi } from 'vitest';
import { scopeOf } from '@/platform/server/context';
import { succeeded } from '../harness/api';
import { test } from '../harness/server';

/** The server tries a deadlocked write again, which would hide one from the answers. */
function deadlocksOn({ services }) {
  const warnings = vi.spyOn(services.log, 'warn');
  onTestFinished(() => warnings.mockRestore());
  return () => warnings.mock.calls.filter((call) => /deadlock|40P01/i.test(JSON.stringify(call)));
}

/** What each side can be doing, as functions that start a request. */
async function dealingPair({ api, given }) {
  const [poster, worker] = [await given.homeowner(), await given.worker({ trades: ['other'] })];
  const [hire, waiting, open] = [
    await given.hire({ job: await given.job({ poster }), worker }),
    await given.application({ job: await given.job({ poster }), worker }),
    await given.job({ poster }),
  ];
  const record = `/work-records/${hire.workRecordId}`;
  const { conversationId } = await succeeded(api.as(worker).post(`/applications/${hire.id}/messages`, { text: 'Hi' }));
  const shared = (side) => [
    () => side.post(`${record}/entries`, { type: 'payment', date: lastMonth(), cents: 100, method: 'cash' }),
    () => side.post(`/applications/${waiting.id}/messages`, { text: 'Hello' }),
    () => side.post(`/conversations/${conversationId}/read`),
    () => side.post(`/jobs/${waiting.jobId}/comments`, { text: 'When?' }),
    () => side.post(`${record}/complete`),
  ];
  const [asPoster, asWorker] = [api.as(poster), api.as(worker)];
  const byWorker = [
    () => asWorker.post(`/jobs/${open.id}/applications`, { message: 'Me' }),
    () => asWorker.post(`/applications/${waiting.id}/withdraw`),
    ...shared(asWorker),
  ];
  const byPoster = [
    () => asPoster.post(`/applications/${waiting.id}/accept`),
    () => asPoster.patch(`/jobs/${waiting.jobId}`, { pay: { type: 'hourly', minCents: 3000 } }),
    () => asPoster.post(`/jobs/${open.id}/invitations`, { workerId: worker.id }),
    ...shared(asPoster),
  ];
  return [
    { leaver: asPoster, writes: byWorker },
    { leaver: asWorker, writes: byPoster },
  ];
}

test("100 deletions, each against the other party's writes, fail no request and never deadlock", {
  timeout: 400_000,
}, async ({ site, server, given }) => {
  const deadlocks = deadlocksOn(server);
  const failed = [];
  for (let round = 0; round < 100; round++) {
    const { leaver, writes } = (await dealingPair(site))[round % 2];
    // The deletion takes each place in the line in turn.
    const starts = writes.toSpliced(round % writes.length, 0, () => leaver.post('/me/deletion', {}));
    const replies = await Promise.all(starts.map((start) => start()));
    await server.services.queue.drain(() => scopeOf(server.services));
    failed.push(
      ...replies.filter(({ status, body }) => status >= 500 || body.code === 'aborted').map(({ text }) => text),
    );
  }

  expect([failed, deadlocks()]).toEqual([[], []]);
  expect(await given.sql('select from deletions where completed_at is not null')).toHaveLength(100);
  const stranded =
    await given.sql(`select from applications join jobs on jobs.id = job_id join users on users.id = applicant_id
    where applications.status in ('submitted', 'shortlisted') and (jobs.deleted_at is not null or users.deleted_at is not null)`);
  expect(stranded).toEqual([]);
});

test('an application that races a block never survives it', async ({ api, given }) => {
  const poster = await given.homeowner();
  const job = await given.job({ poster });
  for (let round = 0; round < 30; round++) {
    const worker = await given.worker();
    const [blocker, blocked] = round % 2 ? [poster, worker] : [worker, poster];
    await Promise.all([
      api.as(worker).post(`/jobs/${job.id}/applications`, { message: 'Me' }),
      succeeded(api.as(blocker).put(`/me/blocks/${blocked.id}`)),
    ]);
  }

  expect(await given.sql(`select from applications where job_id = $1 and status = 'submitted'`, [job.id])).toEqual([]);
});
