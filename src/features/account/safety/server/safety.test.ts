import { succeeded } from '@test/harness/api';
import { test } from '@test/harness/server';
import { expect } from 'vitest';

/** Two people who have dealt with each other in every way, and each list in which one shows to the other. */
async function acquaintances({ api, given }) {
  const [hirer, worker] = [await given.homeowner(), await given.worker()];
  const post = () => given.job({ poster: hirer, isShared: true });
  const [job, invitedTo, untouched] = [await post(), await post(), await post()];
  const hire = await given.hire({ job: await post(), worker });
  const waiting = await given.application({ job, worker });
  await succeeded(api.as(hirer).post(`/jobs/${invitedTo.id}/invitations`, { workerId: worker.id }));
  await succeeded(api.as(worker).post(`/jobs/${job.id}/comments`, { text: 'Gas?' }));
  await succeeded(api.as(worker).put(`/me/saved-jobs/${job.id}`));
  await succeeded(api.as(hirer).put(`/me/saved-workers/${worker.id}`));

  const searches = ['', '?location=60629', '?location=60629&sort=nearest'];
  async function showing(reader, subject, paths) {
    const replies = await Promise.all(paths.map((path) => api.as(reader).get(path)));
    return new Set(replies.map(({ text }) => text.includes(subject.id)));
  }
  const hirerShows = () =>
    showing(worker, hirer, [
      ...searches.map((s) => `/jobs${s}`),
      `/hirers/${hirer.id}`,
      '/me/saved-jobs',
      '/me/invitations',
    ]);
  const workerShows = () =>
    showing(hirer, worker, [
      ...searches.map((s) => `/workers${s}`),
      `/workers/${worker.id}`,
      '/me/saved-workers',
      `/jobs/${job.id}/comments`,
    ]);
  const commentCount = async () => (await api.as(hirer).get(`/jobs/${job.id}`)).body.comments;
  return { hirer, worker, untouched, hire, waiting, hirerShows, workerShows, commentCount };
}

const [EVERYWHERE, NOWHERE] = [new Set([true]), new Set([false])];

for (const [blocker, blocked, ending] of [
  ['worker', 'hirer', 'withdrawn'],
  ['hirer', 'worker', 'declined'],
]) {
  test(`when the ${blocker} blocks, neither reaches the other, and the work record stays`, async ({ api, given }) => {
    const world = await acquaintances({ api, given });
    const { hirer, worker, untouched, hire, waiting, hirerShows, workerShows } = world;
    const [me, address] = [api.as(world[blocker]), `/me/blocks/${world[blocked].id}`];
    expect([await hirerShows(), await workerShows()]).toEqual([EVERYWHERE, EVERYWHERE]);
    const noticesBefore = (await api.as(world[blocked]).get('/notifications')).body;

    await Promise.all([succeeded(me.put(address)), succeeded(me.put(address))]);
    expect([await hirerShows(), await workerShows()]).toEqual([NOWHERE, NOWHERE]);
    expect(await world.commentCount()).toBe(0);
    expect((await me.get('/me/blocks')).body.items).toMatchObject([{ id: world[blocked].id }]);
    expect((await api.as(world[blocked]).get('/notifications')).body).toEqual(noticesBefore);
    expect((await me.get(`/applications/${waiting.id}`)).body.status).toBe(ending);
    expect((await api.as(worker).get(`/jobs/${untouched.id}`)).body.can.apply).toBe(false);
    for (const refused of [
      api.as(worker).post(`/jobs/${untouched.id}/applications`, { message: 'Hello' }),
      api.as(worker).post(`/jobs/${untouched.id}/comments`, { text: 'Hello' }),
      api.as(hirer).post(`/jobs/${untouched.id}/invitations`, { workerId: worker.id }),
    ]) {
      expect((await refused).body.data.reason).toBe('out-of-reach');
    }
    for (const party of [hirer, worker]) await succeeded(api.as(party).get(`/work-records/${hire.workRecordId}`));

    await succeeded(api.as(world[blocked]).delete(`/me/blocks/${world[blocker].id}`));
    expect(await hirerShows()).toEqual(NOWHERE);
    await succeeded(me.delete(address));
    expect([await hirerShows(), await workerShows()]).toEqual([EVERYWHERE, EVERYWHERE]);
    expect(await world.commentCount()).toBe(1);
  });
}

test("a disabled person's jobs and profile leave every list, and come back with them", async ({ api, given }) => {
  const { hirer, worker, untouched, waiting, hirerShows, workerShows } = await acquaintances({ api, given });
  const disable = (user, at) => given.sql('update users set disabled_at = $2 where id = $1', [user.id, at]);

  await disable(hirer, new Date());
  expect(await hirerShows()).toEqual(NOWHERE);
  expect((await api.get(`//j/${untouched.id}`)).status).toBe(404);
  expect((await api.as(worker).post(`/jobs/${untouched.id}/applications`, { message: 'Hi' })).status).toBe(403);
  await disable(hirer, null);
  expect(await hirerShows()).toEqual(EVERYWHERE);

  await disable(worker, new Date());
  expect(await workerShows()).toEqual(NOWHERE);
  expect((await api.as(hirer).post(`/applications/${waiting.id}/accept`)).status).toBe(403);
  expect((await api.as(await given.admin()).get(`/workers/${worker.id}`)).status).toBe(200);
});

test('a report keeps the words as they stood, once for each reporter', async ({ api, given }) => {
  const [job, worker] = [await given.job({ description: 'Send a deposit first' }), await given.worker()];
  const comment = await succeeded(api.as(job.poster).post(`/jobs/${job.id}/comments`, { text: 'By gift card' }));
  const report = (subjectType, subjectId, more = {}, by = worker) =>
    api.as(by).post('/reports', { subjectType, subjectId, reason: 'scam', ...more });

  const first = await succeeded(report('job', job.id));
  await succeeded(report('comment', comment.id));
  await succeeded(api.as(job.poster).patch(`/jobs/${job.id}`, { description: 'All above board' }));
  expect((await report('job', job.id, { details: 'Asked for $200' })).body).toEqual(first);
  await succeeded(api.as(job.poster).delete(`/jobs/${job.id}`));
  await succeeded(api.as(job.poster).patch('/me/privacy', { profile: 'private' }));
  await succeeded(report('profile', job.poster.id, { blocks: true }));

  const stored = 'select evidence, details, status from reports where author_id = $1 order by id';
  expect(await given.sql(stored, [job.poster.id])).toEqual([
    { evidence: `${job.title}\nSend a deposit first`, details: 'Asked for $200', status: 'open' },
    { evidence: 'By gift card', details: null, status: 'open' },
    { evidence: 'Helen Park', details: null, status: 'open' },
  ]);
  expect((await api.as(worker).get('/me/blocks')).body.items).toHaveLength(1);
  expect((await report('comment', comment.id)).status).toBe(404);
  expect((await report('profile', job.poster.id, { reason: 'other' })).body.data.fields).toHaveProperty('details');
  expect((await report('profile', worker.id)).status).toBe(409);
  expect((await api.as(worker).put(`/me/blocks/${worker.id}`)).status).toBe(409);
});
