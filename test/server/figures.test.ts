import { parse } from 'csv-parse/sync';
import { expect } from 'vitest';
import { succeeded } from '../harness/api';
import { noticesOf } from '../harness/reading';
import { testWith } from '../harness/server';

// Clients, projects and analytics, which each add up the same work records in their own way.

const test = testWith({ PLAN_LIMITS: 'on' });

const hours = (count: number, date?: string) => ({ type: 'hours', minutes: count * 60, ...(date && { date }) });
const cash = (dollars: number) => ({ type: 'payment', cents: dollars * 100, method: 'cash' });
const rowsOf = (text: string) => parse(text, { columns: true, bom: true });

test('clients are those who hired and those added, with private notes and an export that stays text', async ({
  api,
  given,
}) => {
  const hire = await given.hire();
  const { poster, worker } = hire;
  const luis = api.as(worker);
  await given.confirmed(hire, hours(8.5));
  await given.confirmed(await given.hire({ job: await given.job({ poster }), worker }), cash(150));
  const formula = await succeeded(luis.post('/me/clients', { name: '=SUM(A1)' }));
  const { id } = await succeeded(luis.post('/me/clients', { name: 'Doña Peña', phone: '312.555.0142' }));
  const work = { title: 'Porch', date: '2027-03-15', earnedCents: 10_000, paidCents: 12_000 };
  const [noted] = (await succeeded(luis.post(`/clients/${id}/work`, work))).work;
  expect((await luis.put(`/clients/${id}/work/${noted.id}`, { ...noted })).body.work).toMatchObject([work]);
  await succeeded(luis.put(`/clients/${id}/notes`, { notes: 'Side gate' }));

  const { items, totals } = await succeeded(luis.get('/me/clients'));
  expect(items[2]).toMatchObject({
    name: 'Helen Park',
    jobs: 2,
    earnedCents: 21_250,
    owedCents: 21_250,
    aheadCents: 15_000,
  });
  // Neither Doña Peña's advance, nor Helen's on her other record, shrinks Helen's debt.
  expect(totals).toEqual({
    earnedCents: 31_250,
    expenseCents: 0,
    paidCents: 27_000,
    owedCents: 21_250,
    aheadCents: 17_000,
  });
  for (const query of ['pena', 'GATE'])
    expect((await luis.get('/me/clients', { query })).body.items).toMatchObject([{ id }]);
  expect((await luis.delete(`/clients/${items[2].id}`)).status).toBe(409);

  const stranger = api.as(await given.worker());
  expect((await stranger.get(`/clients/${id}`)).status).toBe(404);
  expect((await luis.put(`/clients/${formula.id}/work/${noted.id}`, work)).status).toBe(404);

  expect(rowsOf((await luis.get('/me/clients/csv')).text)).toMatchObject([
    { Name: "'=SUM(A1)" },
    { Name: 'Doña Peña', Phone: '(312) 555-0142', Owed: '-20' },
    { Name: 'Helen Park', Earned: '212.5', Paid: '150', Owed: '212.5', 'Paid ahead': '150' },
  ]);
});

test('a project sets what its hires commit against its budget, and reminds of a task once', async ({
  api,
  given,
  clock,
  server,
}) => {
  clock.set('2027-03-12T12:00-06:00');
  const [poster, worker] = [await given.homeowner(), await given.worker()];
  const helen = api.as(poster);
  const hireFor = async (job: object) => given.hire({ job: await given.job({ poster, ...job }), worker });
  const fixed = await hireFor({ pay: { type: 'fixed', minCents: 100_000 } });
  const hourly = await hireFor({ when: { type: 'dated', date: '2027-03-12', days: 2 } });
  const path = `/projects/${(await succeeded(helen.post('/me/projects', { name: 'Bath', budgetCents: 150_000 }))).id}`;
  for (const { jobId } of [fixed, hourly, hourly]) await succeeded(helen.put(`${path}/jobs/${jobId}`));
  const read = () => succeeded(helen.get(path));
  expect(await read()).toMatchObject({ committedCents: 140_000, paidCents: 0 });

  await given.confirmed(fixed, { type: 'change', note: 'A niche too', cents: 120_000 });
  await given.confirmed(fixed, cash(300));
  await given.confirmed(hourly, hours(4));
  await succeeded(helen.post(`/work-records/${hourly.workRecordId}/cancel`));
  await succeeded(helen.delete(`/jobs/${hourly.jobId}`));
  expect(await read()).toMatchObject({ committedCents: 130_000, paidCents: 30_000, jobs: [{}, { isDeleted: true }] });

  const other = await given.job();
  expect((await helen.put(`${path}/jobs/${other.id}`)).status).toBe(403);
  expect((await api.as(other.poster).get(path)).status).toBe(404);

  for (const title of ['Order tile', 'Buy grout'])
    await succeeded(helen.post(`${path}/tasks`, { title, dueOn: '2027-03-15' }));
  const [tile, grout] = (await read()).tasks;
  await succeeded(helen.patch(`${path}/tasks/${tile.id}`, { dueOn: tile.dueOn }));
  await succeeded(helen.patch(`${path}/tasks/${grout.id}`, { isDone: true }));
  const reminders = async () => (await noticesOf(helen)).filter((notice) => notice.includes('is due'));
  for (const [time, count] of [
    ['15T07:59', 0],
    ['15T08:17', 1],
    ['16T09:00', 1],
  ] as const) {
    clock.set(`2027-03-${time}-05:00`);
    await server.catchUp();
    expect(await reminders()).toEqual(Array(count).fill('“Order tile” in Bath is due Mon, Mar 15'));
  }

  await given.free(poster);
  expect((await read()).tasks).toMatchObject([{ dueOn: '2027-03-15', isOverdue: true }, { isOverdue: false }]);
  expect((await helen.post(`${path}/tasks`, { title: 'More' })).body.data.reason).toBe('pro-required');
  await succeeded(helen.delete(path));
  expect((await helen.get(`/jobs/${fixed.jobId}`)).status).toBe(200);
});

test("analytics count real events by the local day, leave out the poster's views, and keep totals free", async ({
  api,
  given,
  clock,
  server,
}) => {
  clock.set('2027-02-27T09:00-06:00');
  const [poster, ana, ben] = [
    await given.contractor(),
    await given.worker({ firstName: '=Ana' }),
    await given.worker(),
  ];
  const carl = api.as(poster);
  const { link } = await succeeded(carl.post('/me/team/invitations', {}));
  await succeeded(api.as(ana).post('/me/membership', { token: link.split('=')[1] }));
  const job = await given.job({ poster, openings: 2 });
  const view = (reader) => succeeded(api.as(reader).post(`/jobs/${job.id}/views`));
  await Promise.all([poster, ana, ana, ben].map(view));
  const first = await given.hire({ job, worker: ana, offer: { type: 'hourly', cents: 3000 } });

  // Already March in UTC.
  clock.set('2027-02-28T21:00-06:00');
  await view(ana);
  await given.hire({ job, worker: ben });
  await given.confirmed(first, hours(8));
  clock.set('2027-03-02T12:00-06:00');
  await given.confirmed(first, hours(2));
  await given.confirmed(first, cash(100));
  await succeeded(api.as(ana).post(`/work-records/${first.workRecordId}/entries`, hours(5, '2027-03-01')));
  const when = { type: 'dated', date: '2027-03-02', time: '13:00' };
  const again = await given.hire({ job: await given.job({ poster, category: 'tile', when }), worker: ben });
  clock.set('2027-03-02T16:00-06:00');
  await succeeded(carl.post(`/work-records/${again.workRecordId}/no-show`));
  await server.catchUp();
  expect(await given.sql('select from job_viewers')).toEqual([]);

  const perJob = await succeeded(carl.get(`/jobs/${job.id}/analytics`));
  expect(perJob).toMatchObject({ views: 3, applications: 2, offers: 1, hires: 2, offerRanges: [{ median: 3000 }] });
  expect(perJob.days.slice(-2)).toEqual([
    { day: '2027-02-27', views: 2, applications: 1, offers: 1 },
    { day: '2027-02-28', views: 1, applications: 1, offers: 0 },
  ]);

  const both = { from: '2027-02-01', to: '2027-03-31' };
  const totals = {
    jobs: 2,
    applications: 3,
    hires: 3,
    minutes: 600,
    earnedCents: 30_000,
    expenseCents: 0,
    paidCents: 10_000,
    owedCents: 20_000,
    aheadCents: 0,
  };
  expect(await succeeded(carl.get('/me/analytics', both))).toMatchObject({
    totals,
    details: {
      ...{ views: 3, filledJobs: 1, medianMinutesToFill: 36 * 60, noShows: 1, cancellations: 0, repeatHires: 1 },
      months: [{ earnedCents: 24_000 }, { month: '2027-03', earnedCents: 6000, paidCents: 10_000 }],
      trades: [{ trade: 'plumbing', earnedCents: 30_000 }],
      team: [{ id: ana.id, minutes: 600 }],
    },
  });
  expect((await carl.get('/me/analytics', { days: 2 })).body).toMatchObject({
    from: '2027-03-01',
    totals: { hires: 1 },
  });
  expect((await carl.get('/me/analytics', { from: both.to, to: both.from })).body.data.fields).toHaveProperty('to');
  expect(rowsOf((await carl.get('/me/analytics/csv', both)).text).at(-1)).toMatchObject({
    Item: "'=Ana Ortega",
    Hours: '10',
    Cost: '300',
  });

  await given.free(poster);
  expect((await carl.get('/me/analytics', both)).body).toEqual({ ...both, totals, details: null });
  for (const path of ['/me/analytics/csv', `/jobs/${job.id}/analytics`]) {
    expect((await carl.get(path)).body.data.reason).toBe('pro-required');
  }
});

test('clients and analytics agree on what is owed, paid ahead and spent on expenses', async ({ api, given }) => {
  const [poster, worker] = [await given.contractor(), await given.worker()];
  const hire = async () =>
    given.hire({ job: await given.job({ poster, pay: { type: 'hourly', minCents: 2000 } }), worker });
  const owing = await hire();
  await given.confirmed(owing, hours(8));
  await given.confirmed(owing, { type: 'expense', cents: 2000, note: 'Paint' });
  await given.confirmed(await hire(), cash(180));

  const figures = { earnedCents: 16_000, expenseCents: 2000, paidCents: 18_000, owedCents: 18_000, aheadCents: 18_000 };
  expect((await api.as(worker).get('/me/clients')).body).toMatchObject({ totals: figures, items: [figures] });
  expect((await api.as(poster).get('/me/analytics')).body.totals).toMatchObject(figures);
});

test("a client's latest work is the last day worked", async ({ api, given, clock }) => {
  clock.set('2027-03-12T12:00-06:00');
  const hire = await given.hire({ job: await given.job({ when: { type: 'dated', date: '2027-03-15', days: 5 } }) });
  const luis = api.as(await given.pro(hire.worker));
  const { id } = await succeeded(luis.post('/me/clients', { name: 'Doña Peña' }));
  await succeeded(luis.post(`/clients/${id}/work`, { title: 'Porch', date: '2027-03-16', earnedCents: 100 }));
  const latest = async () =>
    (await luis.get('/me/clients')).body.items.map(({ lastWorkedOn }) => lastWorkedOn).toSorted();
  expect(await latest()).toEqual([null, null]);

  clock.set('2027-03-18T12:00-05:00');
  await given.confirmed(hire, hours(8, '2027-03-17'));
  await given.confirmed(hire, cash(100));
  expect(await latest()).toEqual(['2027-03-16', '2027-03-17']);
});

test('a raise on the last of ten days commits that day alone', async ({ api, given, clock }) => {
  clock.set('2027-03-12T12:00-06:00');
  const when = { type: 'dated', date: '2027-03-15', days: 10 };
  const hire = await given.hire({ job: await given.job({ when, pay: { type: 'hourly', minCents: 2000 } }) });
  const helen = api.as(hire.poster);
  const { id } = await succeeded(helen.post('/me/projects', { name: 'Bath', budgetCents: 200_000 }));
  await succeeded(helen.put(`/projects/${id}/jobs/${hire.jobId}`));

  clock.set('2027-03-24T12:00-05:00');
  await given.confirmed(hire, { type: 'change', cents: 3000 });

  expect((await helen.get(`/projects/${id}`)).body.committedCents).toBe(168_000);
});

test('the months of a record add up to it, to the cent', async ({ api, given, clock }) => {
  clock.set('2027-04-01T12:00-05:00');
  const job = await given.job({ poster: await given.contractor(), pay: { type: 'hourly', minCents: 2000 } });
  const hire = await given.hire({ job });
  for (const date of ['2027-02-20', '2027-03-20', '2027-04-01'])
    await given.confirmed(hire, { type: 'hours', minutes: 1, date });
  const months = async (from: string) =>
    (await api.as(job.poster).get('/me/analytics', { from })).body.details.months.map(({ earnedCents }) => earnedCents);

  expect(await months('2027-02-01')).toEqual([33, 34, 33]);
  expect(await months('2027-03-01')).toEqual([34, 33]);
});
