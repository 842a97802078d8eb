import { succeeded } from '@test/harness/api';
import { lastMonth } from '@test/harness/clock';
import { recordOf } from '@test/harness/records';
import { test } from '@test/harness/server';
import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import { expect } from 'vitest';

const [DAY, NEXT_DAY] = [lastMonth(), lastMonth(1)];
const hours = (minutes: number, more = {}) => ({ type: 'hours', date: DAY, minutes, ...more });
const cash = (cents: number, more = {}) => ({ type: 'payment', date: DAY, cents, method: 'cash', ...more });

test('8.5 hours at $25, less $150 in cash, leaves $62.50 owed once both are confirmed', async ({ api, given }) => {
  const { worker, hirer } = recordOf(api, await given.hire());
  const logged = [await worker.log(hours(510)), await worker.log(cash(15_000))];
  expect(await hirer.read()).toMatchObject({
    earnedCents: 0,
    owedCents: 0,
    toAnswer: 2,
    waiting: { count: 2, earnedCents: 21_250, paidCents: 15_000 },
  });
  expect((await hirer.notices())[1]).toBe(
    'Luis Ortega asks you to confirm on “Replace a leaking water heater”: 8 h 30 min worked',
  );

  for (const entry of logged)
    expect((await hirer.answer(entry, 'confirm')).body).toMatchObject({ id: entry.id, status: 'confirmed' });

  for (const side of [worker, hirer]) {
    expect(await side.read()).toMatchObject({
      minutes: 510,
      earnedCents: 21_250,
      paidCents: 15_000,
      owedCents: 6250,
      toAnswer: 0,
    });
  }
  expect((await worker.notices('es'))[0]).toBe(
    'Helen Park confirmó en “Replace a leaking water heater”: Pago de $150 (efectivo)',
  );
});

test('an impossible entry is refused by its field', async ({ api, given, clock }) => {
  clock.set('2027-03-16T04:30Z');
  const { worker, hirer } = recordOf(api, await given.hire());
  const date = '2027-03-01';
  const long = await worker.log(hours(1000, { date }));
  const refused = async (entry, more = {}) =>
    (await worker.post('entries', { ...entry, date, ...more })).body.data?.fields;

  expect(await refused(hours(1500))).toEqual({ minutes: 'A day has only 24 hours' });
  expect(await refused(hours(441))).toEqual({
    minutes: 'With the hours already logged, that day would have more than 24',
  });
  for (const minutes of [0, -60, 1.5]) expect(await refused(hours(minutes))).toHaveProperty('minutes');
  for (const cents of [0, -500, 10.5]) expect(await refused(cash(cents))).toHaveProperty('cents');
  expect(await refused({ type: 'change', date: DAY })).toEqual({ note: 'Say what changes' });
  expect(await refused(cash(100, { corrects: long.id }))).toHaveProperty('corrects');
  // It is still 23:30 on the 15th at the site.
  for (const entry of [hours(60), cash(100)]) {
    expect(await refused(entry, { date: '2027-03-16' })).toEqual({
      date: 'That day has not come yet. Choose today or earlier',
    });
    expect((await worker.log({ ...entry, date: '2027-03-15' })).date).toBe('2027-03-15');
  }
  expect(await worker.answer(long, 'confirm')).toMatchObject({
    status: 403,
    body: { message: 'Only the other side can confirm or dispute your entry.' },
  });
  expect((await hirer.read()).entries).toHaveLength(3);
});

test('of racing answers one holds, and racing entries cannot overfill a day', async ({ api, given }) => {
  const { worker, hirer } = recordOf(api, await given.hire());
  const entry = await worker.log(cash(100));
  const answers = await Promise.all(['confirm', 'dispute', 'confirm'].map((answer) => hirer.answer(entry, answer)));
  const entries = await Promise.all([worker, hirer, worker].map((side) => side.post('entries', hours(800))));

  expect(answers.map(({ status }) => status).toSorted()).toEqual([200, 409, 409]);
  expect(entries.map(({ status }) => status).toSorted()).toEqual([200, 400, 400]);
  expect((await worker.notices()).filter((text) => text.includes('$1 paid'))).toHaveLength(1);
});

test('a correction replaces an entry only once it is confirmed, and both stay in the history', async ({
  api,
  given,
}) => {
  const hire = await given.hire();
  const { worker, hirer } = recordOf(api, hire);
  const first = await given.confirmed(hire, hours(480));

  const less = await hirer.log(hours(360, { corrects: first.id }));
  expect(await worker.read()).toMatchObject({ earnedCents: 20_000, waiting: { earnedCents: -5000 } });
  expect((await worker.post('entries', hours(600, { corrects: first.id }))).status).toBe(409);
  await worker.answer(less, 'dispute', { reason: 'I left at 3' });
  expect(await worker.read()).toMatchObject({ earnedCents: 20_000, disputed: { count: 1, earnedCents: -5000 } });

  const slip = await worker.log(hours(42, { corrects: less.id }));
  const meant = await worker.log(hours(420, { corrects: slip.id }));
  expect((await hirer.answer(slip, 'confirm')).body.data.reason).toBe('entry-replaced');
  await hirer.answer(meant, 'confirm');
  const record = await worker.read();
  expect(record).toMatchObject({ earnedCents: 17_500, waiting: { count: 0 }, disputed: { count: 0 } });
  expect(record.entries).toMatchObject([
    { minutes: 480, status: 'confirmed', isReplaced: true },
    { minutes: 360, disputeReason: 'I left at 3', isReplaced: true },
    { minutes: 42, isReplaced: true },
    { minutes: 420, isReplaced: false, correctsId: first.id },
  ]);

  await given.confirmed(hire, hours(0, { corrects: meant.id }));
  expect((await worker.read()).earnedCents).toBe(0);
});

test('a day rate is earned once a day, and a new rate holds from its date', async ({ api, given }) => {
  const hire = await given.hire({ offer: { type: 'daily', cents: 20_000 } });
  await given.confirmed(hire, hours(240));
  await given.confirmed(hire, hours(300));
  await given.confirmed(hire, hours(60, { date: NEXT_DAY }));
  await given.confirmed(hire, { type: 'change', date: NEXT_DAY, note: 'Leads the crew', cents: 26_000 });
  await given.confirmed(hire, { type: 'change', date: '2090-01-01', note: 'A raise to come', cents: 90_000 });
  await api.as(hire.poster).patch(`/jobs/${hire.jobId}`, { title: 'Something else' });

  expect(await recordOf(api, hire).worker.read()).toMatchObject({
    earnedCents: 46_000,
    currentRate: { cents: 26_000 },
    terms: { title: 'Replace a leaking water heater', rate: { cents: 20_000 } },
  });
  expect(
    await given.sql('select day::text, rate_cents::int from statement_lines where record_id = $1 order by day', [
      hire.workRecordId,
    ]),
  ).toEqual([
    { day: DAY, rate_cents: 20_000 },
    { day: NEXT_DAY, rate_cents: 26_000 },
  ]);
});

test('the CSV keeps formulas as text, accents, and the zero of a ZIP', async ({ given, server }) => {
  const poster = await given.homeowner({ name: '=SUM(A1)' });
  const job = await given.job({ poster, postalCode: '08904' });
  const hire = await given.hire({
    job,
    worker: await given.worker({ firstName: 'José', lastName: 'Peña', language: 'es' }),
  });
  await given.confirmed(hire, hours(510, { note: '@home, "north" side\n+ porch' }));
  await given.confirmed(hire, cash(30_000));

  const download = (as) =>
    fetch(`${server.url}/api/v1/work-records/${hire.workRecordId}/csv`, {
      headers: { authorization: `Bearer ${as.token}` },
    });
  const response = await download(poster);
  const bytes = Buffer.from(await response.arrayBuffer());
  expect(response.headers.get('content-type')).toContain('text/csv');
  expect(response.headers.get('content-disposition')).toMatch(/work-record-[\d-]{10}\.csv/);
  expect([...bytes.subarray(0, 3)]).toEqual([0xef, 0xbb, 0xbf]);
  expect(parse(bytes, { bom: true, columns: true })).toMatchObject([
    {
      Entry: 'Hired',
      Rate: '$25 per hour',
      'Hired by': "'=SUM(A1)",
      Worker: 'José Peña',
      Place: 'Highland Park, NJ 08904',
    },
    { Entry: 'Hours', Date: DAY, Hours: '8.5', Status: 'Confirmed', Note: `'@home, "north" side\n+ porch` },
    { Entry: 'Payment', 'Amount (USD)': '300', 'Payment method': 'Cash' },
    { Entry: 'Earned', 'Amount (USD)': '212.5' },
    { Entry: 'Paid', 'Amount (USD)': '300' },
    { Entry: 'Paid ahead', 'Amount (USD)': '87.5' },
    { Entry: 'Statement: Hours', Hours: '8.5', 'Amount (USD)': '212.5' },
    { Entry: 'Statement: Payments', 'Amount (USD)': '300' },
  ]);
  expect(await (await download(hire.worker)).text()).toContain('Núm.,Fecha,Anotación');
});

test("one's own records are listed with their addresses, also after the job is deleted", async ({ api, given }) => {
  const worker = await given.worker();
  const done = await given.completed({ worker });
  const hire = await given.hire({ worker, job: await given.job({ address: '6100 S Kedzie Ave' }) });
  await api.as(hire.poster).delete(`/jobs/${hire.jobId}`);
  await given.confirmed(hire, hours(60));
  const list = async (user, query = {}) => (await succeeded(api.as(user).get('/me/work-records', query))).items;

  expect(await list(worker)).toMatchObject([
    { id: hire.workRecordId, party: 'worker', terms: { address: '6100 S Kedzie Ave' }, owedCents: 2500 },
    { id: done.workRecordId, status: 'completed' },
  ]);
  expect(await list(worker, { status: 'completed' })).toMatchObject([{ id: done.workRecordId }]);
  expect(await list(worker, { party: 'hirer' })).toEqual([]);
  expect(await list(done.poster, { jobId: hire.jobId })).toEqual([]);
  expect((await recordOf(api, hire).hirer.post('cancel')).body).toMatchObject({
    status: 'cancelled',
    replacement: null,
  });
});

test('through any entries and answers, owed is earned minus paid, and history only grows', async ({ api, given }) => {
  const [poster, worker] = [await given.homeowner(), await given.worker()];
  const step = fc.record({
    by: fc.constantFrom('worker', 'hirer'),
    act: fc.oneof(
      {
        weight: 12,
        arbitrary: fc.constantFrom('hours', 'payment', 'correct', 'confirm', 'confirm', 'confirm', 'dispute'),
      },
      { weight: 1, arbitrary: fc.constantFrom('complete', 'cancel') },
    ),
    pick: fc.nat(),
    amount: fc.integer({ min: -20, max: 900 }),
    date: fc.constantFrom(DAY, NEXT_DAY, lastMonth(2)),
  });
  const rate = fc.record({
    type: fc.constantFrom('hourly', 'daily', 'fixed'),
    cents: fc.integer({ min: 1, max: 99_999 }),
  });
  const written = ({ id, type, date, minutes, cents, addedBy, correctsId, createdAt }) => [
    id,
    type,
    date,
    minutes,
    cents,
    addedBy,
    correctsId,
    createdAt,
  ];
  let confirmations = 0;

  const holds = fc.asyncProperty(rate, fc.array(step, { minLength: 25, maxLength: 25 }), async (offer, steps) => {
    const hire = await given.hire({ job: await given.job({ poster }), worker, offer });
    const sides = recordOf(api, hire);
    /** An account kept apart from the server's: the last confirmed version of each entry. */
    const agreed = new Map();
    let before = await sides.worker.read();

    for (const { by, act, pick, amount, date } of steps) {
      const open = before.entries.filter(({ status }) => act === 'correct' || status === 'waiting');
      const target = open[pick % open.length] ?? before.entries[0];
      const kind = act === 'correct' ? target?.type : act;
      const more = { date, corrects: act === 'correct' ? target?.id : undefined };
      const send = () => {
        if (kind === 'hours' || kind === 'payment')
          return sides[by].post('entries', (kind === 'hours' ? hours : cash)(amount, more));
        if (act === 'complete' || act === 'cancel') return sides[by].post(act);
        return act === 'correct' ? undefined : target && sides[by].answer(target, act);
      };
      const reply = await send();
      expect(reply?.status).not.toBe(500);
      if (act === 'confirm' && reply?.status === 200) {
        agreed.set(target.correctsId ?? target.id, target);
        confirmations++;
      }

      const after = await sides[by].read();
      const worked = [...agreed.values()].filter(({ minutes }) => minutes);
      const earnedCents = {
        hourly: Math.round((worked.reduce((sum, { minutes }) => sum + minutes, 0) * offer.cents) / 60),
        daily: new Set(worked.map((entry) => entry.date)).size * offer.cents,
        fixed: after.status === 'completed' ? offer.cents : 0,
      }[offer.type];
      const paidCents = [...agreed.values()].reduce((sum, { cents }) => sum + (cents ?? 0), 0);
      expect(after).toMatchObject({ earnedCents, paidCents, owedCents: earnedCents - paidCents, terms: before.terms });
      for (const [index, entry] of before.entries.entries()) {
        expect(written(after.entries[index])).toEqual(written(entry));
        if (entry.answeredAt)
          expect(after.entries[index]).toMatchObject({ status: entry.status, answeredAt: entry.answeredAt });
      }
      before = after;
    }
  });
  await fc.assert(holds, { seed: 6, numRuns: 8, endOnFailure: true });
  expect(confirmations).toBeGreaterThan(12);
});
