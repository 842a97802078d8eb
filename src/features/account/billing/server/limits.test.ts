import { succeeded } from '@test/harness/api';
import { A_JOB } from '@test/harness/given';
import { openSite, testWith } from '@test/harness/server';
import { describe, expect, onTestFinished } from 'vitest';
import { DAY_MS } from '@/platform/shared/dates';
import { featureStatus } from '../domain/catalogue';

const test = testWith({ PLAN_LIMITS: 'on' });

const apply = (api, worker, job) => api.as(worker).post(`/jobs/${job.id}/applications`, { message: 'I can do it.' });
const allowanceOf = async (api, worker) => (await api.as(worker).get('/me/application-allowance')).body;
const count = (replies, status) => replies.filter((reply) => reply.status === status).length;

async function manyJobs(given, length, fields = {}) {
  const poster = await given.pro(await given.homeowner());
  return Promise.all(Array.from({ length }, () => given.job({ poster, ...fields })));
}

describe('entitlements', () => {
  test("follow the dates and the role's plan", async ({ api, clock, given }) => {
    const [worker, contractor] = [await given.worker(), await given.pro(await given.contractor())];
    const featuresOf = async (user) => (await api.as(user).get('/me/entitlements')).body.features;
    expect(await featuresOf(worker)).toContain('work-zone');
    expect(await featuresOf(worker)).not.toContain('team-management');
    clock.advance({ days: 14 });
    expect(await featuresOf(worker)).toEqual([]);
    expect(await featuresOf(contractor)).toContain('team-management');
    expect(await featuresOf(contractor)).not.toContain('contractor-reviews');

    const { items } = (await api.get('/features')).body;
    expect(items).toContainEqual(
      expect.objectContaining({ id: 'work-zone', status: 'implemented', priority: 'high', userTypes: ['worker'] }),
    );
    expect(featureStatus('constructor')).toBe('planned');
  });

  test('withhold nothing while nobody could pay, and checkout says why', async () => {
    const { api, given, close } = await openSite({ FREE_OPEN_JOBS: '0', FREE_APPLICATIONS: '0' });
    onTestFinished(close);
    const [poster, worker] = [await given.free(await given.homeowner()), await given.free(await given.worker())];
    const { jobId } = await given.application({ job: await given.job({ poster }), worker });
    expect((await api.as(worker).get('/jobs', { payType: 'hourly' })).body).toMatchObject({
      items: [{ id: jobId }],
      featured: [{ id: jobId }],
    });
    await api.as(worker).post('/me/agreements', { agreements: [{ type: 'subscription_agreement', version: '1.0' }] });
    const { body } = await api
      .as(worker)
      .post('//functions/createCheckoutSession', { data: { planId: 'worker-pro-monthly' } });
    expect(body.error).toMatchObject({
      status: 'FAILED_PRECONDITION',
      message: 'Payments are not set up on this site.',
    });
  });
});

describe('the free applications', () => {
  test('are never exceeded by twenty at once, and come back after 30 days', async ({ api, clock, given }) => {
    const [jobs, worker] = [await manyJobs(given, 20), await given.free(await given.worker())];
    const replies = await Promise.all(jobs.map((job) => apply(api, worker, job)));
    expect([count(replies, 200), count(replies, 429)]).toEqual([10, 10]);
    expect(replies.find(({ status }) => status === 429).body).toMatchObject({
      message: expect.stringContaining('your 10 free applications'),
      data: { reason: 'allowance-used' },
    });
    expect((await api.as(worker).get('/me/applications')).body.items).toHaveLength(10);
    expect((await api.as(jobs[0].poster).get('/notifications')).body.items).toHaveLength(10);

    const { nextFreeAt } = await allowanceOf(api, worker);
    expect(Math.round((Date.parse(nextFreeAt) - Date.now()) / DAY_MS)).toBe(30);
    clock.set(new Date(Date.parse(nextFreeAt) - 600_000));
    const job = await given.job();
    expect((await apply(api, worker, job)).status).toBe(429);
    clock.set(nextFreeAt);
    expect((await apply(api, worker, job)).status).toBe(200);
  });

  test('cost one for applying twice at once, and nothing on trial', async ({ api, given }) => {
    const [[first, second], worker] = [await manyJobs(given, 2), await given.worker()];
    await succeeded(apply(api, worker, first));
    await given.free(worker);
    const replies = await Promise.all([apply(api, worker, second), apply(api, worker, second)]);
    expect([count(replies, 200), count(replies, 409)]).toEqual([1, 1]);
    expect(await allowanceOf(api, worker)).toEqual({ limit: 10, used: 1, nextFreeAt: null });
  });

  test('are given back when the job ends with them unopened', async ({ api, clock, given, server }) => {
    const [[opened, closed, withdrawn, filled], worker] = [
      await manyJobs(given, 4),
      await given.free(await given.worker()),
    ];
    const [poster, used] = [api.as(opened.poster), async () => (await allowanceOf(api, worker)).used];
    clock.advance({ days: 10 });
    const sent = await Promise.all(
      [opened, closed, withdrawn, filled].map((job) => succeeded(apply(api, worker, job))),
    );
    await poster.get(`/applications/${sent[0].id}`);
    await api.as(worker).post(`/applications/${sent[2].id}/withdraw`);
    expect(await used()).toBe(4);
    for (const job of [opened, closed]) await poster.post(`/jobs/${job.id}/close`);
    await given.hire({ job: filled });
    expect(await used()).toBe(2);

    // Sent again and left unopened, it gives back only the second unit.
    await poster.post(`/jobs/${opened.id}/renew`);
    await succeeded(apply(api, worker, opened));
    expect(await used()).toBe(3);
    await poster.delete(`/jobs/${opened.id}`);
    clock.advance({ days: 22 });
    await server.catchUp();
    expect(await used()).toBe(1);
  });

  test('are not needed for an invitation', async ({ api, given }) => {
    const [[invited, uninvited, ...jobs], worker] = [await manyJobs(given, 12), await given.free(await given.worker())];
    for (const job of jobs) await succeeded(apply(api, worker, job));
    await succeeded(api.as(invited.poster).post(`/jobs/${invited.id}/invitations`, { workerId: worker.id }));
    expect([(await apply(api, worker, uninvited)).status, (await apply(api, worker, invited)).status]).toEqual([
      429, 200,
    ]);
    expect((await allowanceOf(api, worker)).used).toBe(10);
  });
});

describe('the free jobs', () => {
  test('are three at once, by any way of opening one', async ({ api, given }) => {
    const poster = await given.free(await given.homeowner());
    const [as, filled, closed] = [api.as(poster), await given.job({ poster }), await given.job({ poster })];
    await given.hire({ job: filled });
    await as.post(`/jobs/${closed.id}/close`);
    const replies = await Promise.all(Array.from({ length: 8 }, () => as.post('/jobs', A_JOB)));
    expect([count(replies, 200), count(replies, 429)]).toEqual([3, 5]);
    expect((await as.post(`/jobs/${closed.id}/renew`)).status).toBe(429);
    expect((await as.patch(`/jobs/${filled.id}`, { openings: 2 })).status).toBe(429);
    expect((await as.get('/me/job-allowance')).body).toMatchObject({ limit: 3, used: 3 });

    await as.post(`/jobs/${replies.find(({ status }) => status === 200).body.id}/close`);
    expect((await as.post(`/jobs/${closed.id}/renew`)).status).toBe(200);
  });

  test('stay open and editable when Pro lapses with more', async ({ api, given }) => {
    const [job] = await manyJobs(given, 5);
    const as = api.as(await given.free(job.poster));
    expect((await as.patch(`/jobs/${job.id}`, { title: 'Still mine' })).body).toMatchObject({
      title: 'Still mine',
      status: 'open',
    });
    expect((await as.post(`/jobs/${job.id}/renew`)).status).toBe(200);
    expect((await as.post('/jobs', A_JOB)).status).toBe(429);
  });
});

test('each advanced filter narrows the feed for Pro, and is refused to a free account', async ({
  api,
  clock,
  given,
}) => {
  const [rated, insured] = [await given.homeowner(), await given.contractor()];
  await given.sql('insert into profiles (user_id, rating) values ($1, 4.5), ($2, 3.9)', [rated.id, insured.id]);
  await given.sql('update users set badges = $2 where id = $1', [
    insured.id,
    JSON.stringify([{ kind: 'insurance', verifiedAt: new Date() }]),
  ]);
  const post = (title, fields) => given.job({ title, postalCode: '97202', ...fields });
  await post('old', { poster: rated, pay: { type: 'fixed', minCents: 50_000 } });
  clock.advance({ days: 4 });
  await post('march', { poster: insured, when: { type: 'dated', date: '2090-03-15' } });
  await post('april', { when: { type: 'dated', date: '2090-04-01' } });

  const [pro, free] = [await given.pro(await given.worker()), await given.free(await given.worker())];
  for (const [filter, titles] of [
    [{ payType: 'fixed' }, ['old']],
    [{ startsFrom: '2090-03-16' }, ['april']],
    [{ startsFrom: '2090-03-15', startsBy: '2090-03-15' }, ['march']],
    [{ postedWithinDays: 3 }, ['april', 'march']],
    [{ hirerRating: 4.5 }, ['old']],
    [{ hirerBadge: 'any' }, ['march']],
    [{ hirerBadge: 'insurance' }, ['march']],
    [{ hirerBadge: 'id' }, []],
  ]) {
    for (const sort of ['newest', 'nearest']) {
      const { items, featured } = await succeeded(api.as(pro).get('/jobs', { location: '97202', sort, ...filter }));
      expect(
        [items, featured].map((jobs) => jobs.map(({ title }) => title).toSorted()),
        JSON.stringify(filter),
      ).toEqual([titles, titles]);
    }
    expect(await api.as(free).get('/jobs', filter)).toMatchObject({
      status: 403,
      body: { message: 'Advanced filters: part of Pro', data: { reason: 'pro-required' } },
    });
  }
  expect(
    (await api.as(pro).get('/jobs', { startsFrom: '2090-03-15', startsBy: '2090-03-14' })).body.data.fields,
  ).toHaveProperty('startsBy');
});

test("Pro hirers' matching jobs take turns in three slots, above the first page only", async ({
  api,
  clock,
  given,
}) => {
  const where = { postalCode: '77002', category: 'welding' };
  const [jobs, worker] = [await manyJobs(given, 5, where), await given.free(await given.worker())];
  await given.job({ poster: await given.free(await given.homeowner()), ...where });
  await given.job({ ...where, category: 'pool' });

  for (const search of [{ category: 'welding', location: '77002' }, { category: 'welding' }]) {
    const seen = new Set();
    for (let minute = 0; minute < 25; minute++) {
      clock.advance({ minutes: 1 });
      const { items, featured } = await succeeded(api.as(worker).get('/jobs', search));
      expect([items.length, featured.length]).toEqual([6, 3]);
      for (const { id } of featured) seen.add(id);
    }
    expect(seen).toEqual(new Set(jobs.map(({ id }) => id)));
    const { nextCursor } = (await api.as(worker).get('/jobs', { ...search, limit: 2 })).body;
    expect((await api.as(worker).get('/jobs', { ...search, cursor: nextCursor })).body.featured).toEqual([]);
  }
});

test('Pro applicants are listed first and labelled, across pages', async ({ api, given }) => {
  const [job, ids] = [await given.job(), []];
  for (const plan of [given.pro, given.free, (onTrial) => onTrial, given.free]) {
    ids.push((await given.application({ job, worker: await plan(await given.worker()) })).id);
  }
  const listed = [];
  for (let cursor = ''; cursor !== null; ) {
    const page = await succeeded(api.as(job.poster).get(`/jobs/${job.id}/applications`, { limit: 1, cursor }));
    listed.push(...page.items.map(({ id, applicant }) => [ids.indexOf(id), applicant.isPro]));
    cursor = page.nextCursor;
  }
  expect(listed).toEqual([
    [2, true],
    [0, true],
    [3, false],
    [1, false],
  ]);
});
