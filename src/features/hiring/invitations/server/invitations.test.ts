import { succeeded } from '@test/harness/api';
import { test } from '@test/harness/server';
import { expect } from 'vitest';

const inviter = (api, job) => (worker) =>
  api.as(job.poster).post(`/jobs/${job.id}/invitations`, { workerId: worker.id });
const itemsAt = async (api, user, path) => (await succeeded(api.as(user).get(path))).items;

test('an invitation is sent once, and listed until it is answered or the job ends', async ({ api, given }) => {
  const [job, applies, declines, waits] = [
    await given.job(),
    await given.worker({ language: 'es' }),
    await given.worker(),
    await given.worker(),
  ];
  const invite = inviter(api, job);
  const twice = await Promise.all([invite(applies), invite(applies)]);
  expect(twice[0].body).toEqual(twice[1].body);
  const notices = (await itemsAt(api, applies, '/notifications')).filter(({ link }) => link === `/jobs/${job.id}`);
  expect(notices).toMatchObject([{ message: `Helen Park le invitó a solicitar “${job.title}”` }]);
  expect(await itemsAt(api, applies, '/me/invitations')).toMatchObject([{ status: 'pending', job: { id: job.id } }]);

  await given.application({ job, worker: applies });
  expect((await invite(applies)).body.data.reason).toBe('already-applied');
  await succeeded(api.as(declines).post(`/invitations/${(await invite(declines)).body.id}/decline`));
  expect((await invite(declines)).body.data.reason).toBe('invitation-declined');
  await succeeded(invite(waits));
  const statuses = async (user) =>
    (await itemsAt(api, user, `/jobs/${job.id}/invitations`)).map(({ status }) => status);
  expect(await statuses(job.poster)).toEqual(['pending', 'declined', 'applied']);
  expect(await statuses(waits)).toEqual(['pending']);

  await succeeded(api.as(job.poster).post(`/jobs/${job.id}/close`));
  for (const worker of [applies, declines, waits]) expect(await itemsAt(api, worker, '/me/invitations')).toEqual([]);
  expect((await invite(await given.worker())).body.data.reason).toBe('job-not-open');
});

test('a job has 20 invitations, however many are sent at once', async ({ api, given }) => {
  const invite = inviter(api, await given.job());
  const workers = await Promise.all(Array.from({ length: 22 }, () => given.worker()));
  const replies = await Promise.all(workers.map(invite));
  expect(replies.filter(({ status }) => status === 200)).toHaveLength(20);
  expect(replies.filter(({ body }) => body.data?.reason === 'too-many-invitations')).toHaveLength(2);
});

test('an invitation reopens an ended application, once, also for someone gone private', async ({ api, given }) => {
  const [job, worker] = [await given.job(), await given.worker()];
  const { id } = await given.application({ job, worker });
  const applyAgain = () => api.as(worker).post(`/jobs/${job.id}/applications`, { message: 'Still free' });
  const decline = () => succeeded(api.as(job.poster).post(`/applications/${id}/decline`));
  await decline();
  expect((await applyAgain()).status).toBe(409);

  await succeeded(api.as(worker).patch('/me/privacy', { profile: 'private' }));
  expect((await inviter(api, await given.job())(worker)).status).toBe(404);
  await succeeded(inviter(api, job)(worker));
  expect((await api.as(worker).get(`/applications/${id}`)).body.status).toBe('declined');
  expect((await applyAgain()).body).toMatchObject({ id, status: 'submitted', message: 'Still free' });
  await decline();
  expect((await applyAgain()).status).toBe(409);
});

test('a business is invited only to a job that accepts quotes', async ({ api, given }) => {
  const [plain, business] = [await given.job(), await given.contractor()];
  const quoted = await given.job({ poster: plain.poster, acceptsQuotes: true });
  expect((await inviter(api, plain)(business)).body.data.reason).toBe('not-eligible');
  expect((await inviter(api, quoted)(await given.homeowner())).body.data.reason).toBe('not-eligible');
  await succeeded(inviter(api, quoted)(business));
  expect(await itemsAt(api, plain.poster, `/workers/${business.id}/invitable-jobs`)).toMatchObject([
    { id: quoted.id, invitationStatus: 'pending' },
  ]);
});

test('saved jobs keep their order, show when they close, and go when deleted', async ({ api, given }) => {
  const [worker, first, second] = [await given.worker(), await given.job(), await given.job()];
  for (const { id } of [first, second, first]) await succeeded(api.as(worker).put(`/me/saved-jobs/${id}`));
  await succeeded(api.as(first.poster).post(`/jobs/${first.id}/close`));
  expect(await itemsAt(api, worker, '/me/saved-jobs')).toMatchObject([
    { id: second.id, status: 'open' },
    { id: first.id, status: 'closed' },
  ]);
  await succeeded(api.as(first.poster).delete(`/jobs/${first.id}`));
  expect((await api.as(worker).get('/me/saved')).body).toEqual({ ids: [second.id] });
  await succeeded(api.as(worker).delete(`/me/saved-jobs/${second.id}`));
  expect(await itemsAt(api, worker, '/me/saved-jobs')).toEqual([]);
  expect((await api.as(worker).put(`/me/saved-jobs/${first.id}`)).status).toBe(404);
});
