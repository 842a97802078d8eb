import { succeeded } from '@test/harness/api';
import { recordOf } from '@test/harness/records';
import { test } from '@test/harness/server';
import { expect } from 'vitest';

const WEEK = { type: 'dated', date: '2027-03-15', time: '07:00', days: 5 };
const change = (terms) => ({ type: 'change', date: '2027-03-12', ...terms });

test.beforeEach(({ clock }) => clock.set('2027-03-12T12:00-06:00'));

test('correcting the words of an earlier price change does not bring its price back', async ({ api, given }) => {
  const hire = await given.hire({ offer: { type: 'fixed', cents: 100_000 } });
  const first = await given.confirmed(hire, change({ note: 'Aslo the valve', cents: 120_000 }));
  await given.confirmed(hire, change({ note: 'And the pipe', cents: 150_000 }));
  await given.confirmed(hire, change({ note: 'Also the valve', cents: 120_000, corrects: first.id }));
  await given.confirmed(hire, change({ byCents: -5000 }));
  expect((await recordOf(api, hire).hirer.post('complete')).body.earnedCents).toBe(145_000);
});

test('an edited job changes no terms, and each hire answers the proposal for themselves', async ({ api, given }) => {
  const job = await given.job({ when: WEEK, address: '100 Old St', openings: 2 });
  const [yes, no] = [recordOf(api, await given.hire({ job })), recordOf(api, await given.hire({ job }))];
  const edit = { when: { ...WEEK, date: '2027-03-22' }, address: '999 New Ave', proposeToHires: true };
  for (const _twice of [1, 2]) await succeeded(api.as(job.poster).patch(`/jobs/${job.id}`, edit));

  for (const [{ worker }, answer] of [
    [yes, 'confirm'],
    [no, 'dispute'],
  ]) {
    const { currentTerms, entries } = await worker.read();
    expect(currentTerms.address).toBe('100 Old St');
    expect(entries).toMatchObject([{ before: { address: '100 Old St' }, changes: { address: '999 New Ave' } }]);
    expect(await worker.notices()).toHaveLength(1);
    await worker.answer(entries[0], answer);
  }

  expect(await yes.hirer.read()).toMatchObject({
    terms: { address: '100 Old St' },
    currentTerms: { address: '999 New Ave' },
    startsAt: '2027-03-22T12:00:00.000Z',
  });
  expect(await no.hirer.read()).toMatchObject({
    currentTerms: { address: '100 Old St' },
    startsAt: '2027-03-15T12:00:00.000Z',
  });
});

test('an address that an edit adds to the job reaches those already hired', async ({ api, given }) => {
  const hire = await given.hire();
  await succeeded(api.as(hire.poster).patch(`/jobs/${hire.jobId}`, { address: '100 Old St' }));
  const { worker } = recordOf(api, hire);
  expect((await worker.read()).currentTerms.address).toBe('100 Old St');
  expect(await worker.notices()).toEqual([expect.stringContaining('added the address')]);
});

test('a day can be moved or skipped, and the question "are you coming" moves with it', async ({
  api,
  given,
  clock,
  server,
}) => {
  const hire = await given.hire({ job: await given.job({ when: WEEK }) });
  const { worker } = recordOf(api, hire);
  expect((await worker.post('entries', change({ when: WEEK }))).body.data.fields).toEqual({ note: 'Say what changes' });
  await given.confirmed(hire, change({ moveDay: { from: '2027-03-15', to: '2027-03-20' } }));
  await given.confirmed(hire, change({ moveDay: { from: '2027-03-17', to: null } }));
  expect((await worker.read()).workDays).toEqual(['2027-03-16', '2027-03-18', '2027-03-19', '2027-03-20']);
  expect(
    (await worker.post('entries', change({ moveDay: { from: '2027-03-17', to: null } }))).body.data.fields,
  ).toEqual({
    'moveDay.from': 'That is not one of the work days',
  });

  for (const [evening, attendance] of [
    ['14', null],
    ['15', 'asked'],
  ]) {
    clock.set(`2027-03-${evening}T18:01-05:00`);
    await server.catchUp();
    expect((await worker.read()).attendance).toBe(attendance);
  }
  expect((await worker.notices()).filter((text) => text.startsWith('Are you'))).toEqual([
    expect.stringContaining('Tue, Mar 16'),
  ]);

  await given.confirmed(hire, change({ workDays: ['2027-04-02', '2027-04-01'] }));
  expect((await worker.read()).workDays).toEqual(['2027-04-01', '2027-04-02']);
});

test('weekly pay falls due, and then late, while the work goes on', async ({ api, given, clock, server }) => {
  const hire = await given.hire({ job: await given.job({ payDay: 'weekly' }) });
  await given.confirmed(hire, { type: 'hours', minutes: 480 });
  const { worker } = recordOf(api, hire);
  async function on(day: string) {
    clock.set(`2027-03-${day}T12:00-05:00`);
    await server.catchUp();
    const { dueCents, payOutcome } = await worker.read();
    return [dueCents, payOutcome];
  }

  expect([await on('14'), await on('15'), await on('21'), await on('22')]).toEqual([
    [0, null],
    [20_000, null],
    [20_000, null],
    [20_000, 'unpaid'],
  ]);
  await given.confirmed(hire, { type: 'payment', cents: 20_000, method: 'card' });
  expect(await on('23')).toEqual([0, null]);
});

test('of two moves of one day, the second cannot be confirmed', async ({ api, given }) => {
  const { worker, hirer } = recordOf(api, await given.hire({ job: await given.job({ when: WEEK }) }));
  const move = (to: string) => change({ moveDay: { from: '2027-03-19', to } });
  const [his, hers] = [await worker.log(move('2027-03-22')), await hirer.log(move('2027-03-23'))];
  await succeeded(hirer.answer(his, 'confirm'));
  expect((await worker.answer(hers, 'confirm')).body.data.reason).toBe('day-has-moved');
  expect((await worker.read()).workDays).toHaveLength(5);
});

test('the week keeps its first day once hours are confirmed', async ({ api, given }) => {
  const hire = await given.hire();
  const { worker, hirer } = recordOf(api, hire);
  await given.confirmed(hire, change({ weekStartsOn: 'sun' }));
  const early = await hirer.log(change({ weekStartsOn: 'thu' }));
  await given.confirmed(hire, { type: 'hours', minutes: 480 });

  expect((await worker.answer(early, 'confirm')).body.data.reason).toBe('week-is-set');
  expect((await hirer.post('entries', change({ weekStartsOn: 'fri' }))).body.data.fields).toHaveProperty(
    'weekStartsOn',
  );
  expect(await worker.read()).toMatchObject({ currentTerms: { weekStartsOn: 'sun' }, toAnswer: 1 });
});

test('a fixed price is earned once, though the site then moves to where it was already Monday', async ({
  api,
  given,
  clock,
}) => {
  const hire = await given.hire({ offer: { type: 'fixed', cents: 120_000 } });
  const { worker, hirer } = recordOf(api, hire);
  const move = await hirer.log(change({ postalCode: '46204' }));
  clock.set('2027-03-21T23:30-05:00');
  await hirer.post('complete');
  await worker.answer(move, 'confirm');
  await given.confirmed(hire, { type: 'payment', cents: 120_000, method: 'cash' });
  expect(await worker.read()).toMatchObject({ earnedCents: 120_000, owedCents: 0 });
});

test('a proposal shows the price that confirming it would really give', async ({ api, given }) => {
  const hire = await given.hire({ offer: { type: 'fixed', cents: 120_000 } });
  const { worker, hirer } = recordOf(api, hire);
  const first = await worker.log(change({ cents: 150_000 }));
  await given.confirmed(hire, change({ byCents: 20_000 }));

  expect((await hirer.read()).entriesToAnswer).toMatchObject([
    { before: { rate: { cents: 140_000 } }, after: { rate: { cents: 170_000 } } },
  ]);
  await hirer.answer(first, 'confirm');
  expect((await hirer.read()).currentRate.cents).toBe(170_000);
});
