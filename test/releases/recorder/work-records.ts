import { succeeded } from '../../harness/api';
import { recordOf } from '../../harness/records';

const hourly = (cents: number) => ({ type: 'hourly', cents });
const daily = (cents: number) => ({ type: 'daily', cents });
const fixed = (cents: number) => ({ type: 'fixed', cents });
const may = (day: number) => `2026-05-${String(day).padStart(2, '0')}`;
const dated = (day: number, days = 1, time?: string) => ({ type: 'dated', date: may(day), days, time });
const hours = (day: number, minutes: number, more = {}) => ({ type: 'hours', date: may(day), minutes, ...more });
const payment = (day: number, cents: number, more = {}) => ({
  type: 'payment',
  date: may(day),
  cents,
  method: 'cash',
  ...more,
});
const change = (day: number, cents?: number) => ({ type: 'change', date: may(day), cents, note: 'A sample change' });

/** One side logs an entry, and the other confirms it. */
async function agreed(from, to, entry) {
  return succeeded(to.answer(await from.log(entry), 'confirm'));
}

async function disputed(from, to, entry) {
  return succeeded(to.answer(await from.log(entry), 'dispute', { reason: 'A sample dispute' }));
}

const act = (side, action: string, body?: unknown) => succeeded(side.post(action, body));

/** Each is hired on May 4. `firstWeek` happens on May 11, and `lastDay` on May 20, when the backup is taken. */
const RECORDS = {
  'hourly, flexible, active, with entries in every state': {
    rate: hourly(2533),
    async firstWeek({ worker, hirer }) {
      await agreed(worker, hirer, hours(5, 487, { note: 'Tubería, "PEX", 3/4\nand a second line' }));
      await agreed(hirer, worker, hours(5, 61));
      await disputed(worker, hirer, hours(6, 600));
      await agreed(hirer, worker, payment(7, 10_000));
      await disputed(hirer, worker, payment(8, 5000, { method: 'app' }));
      await worker.log(hours(9, 240));
    },
    async lastDay({ worker, hirer }) {
      await worker.log(hours(20, 125));
      await hirer.log(payment(20, 2500, { method: 'check' }));
      await worker.log(change(20, 3000));
    },
  },
  'hourly, with corrections that are confirmed, waiting, disputed and for zero': {
    rate: hourly(2200),
    async firstWeek({ worker, hirer }) {
      const twice = await agreed(worker, hirer, hours(5, 480));
      const once = await agreed(hirer, worker, hours(5, 450, { corrects: twice.id }));
      await agreed(worker, hirer, hours(6, 465, { corrects: once.id }));
      const struck = await agreed(worker, hirer, hours(7, 300));
      await agreed(worker, hirer, hours(7, 0, { corrects: struck.id }));
      const settled = await disputed(worker, hirer, hours(8, 540));
      await agreed(hirer, worker, hours(8, 500, { corrects: settled.id }));
      const contested = await agreed(worker, hirer, hours(9, 200));
      await disputed(hirer, worker, hours(9, 100, { corrects: contested.id }));
      const paid = await agreed(hirer, worker, payment(9, 20_000));
      await agreed(worker, hirer, payment(9, 18_000, { corrects: paid.id, method: 'transfer' }));
      const open = await agreed(worker, hirer, hours(10, 90));
      await worker.log(hours(10, 150, { corrects: open.id }));
    },
  },
  'hourly, several days with a time, a raise, over 40 hours, completed and paid': {
    rate: hourly(2000),
    job: { when: dated(5, 5, '07:30'), payDay: 'weekly', payMethod: 'check' },
    async firstWeek({ worker, hirer }) {
      for (const day of [5, 6, 7, 8, 9]) await agreed(worker, hirer, hours(day, 600));
      await agreed(hirer, worker, change(8, 2400));
      await agreed(hirer, worker, change(9));
      await agreed(hirer, worker, payment(11, 108_000, { method: 'check' }));
      await act(hirer, 'complete');
      await act(hirer, 'reviews', { rating: 5, text: 'A sample review of the worker' });
      await act(worker, 'reviews', { rating: 5, text: 'A sample review of the hirer' });
    },
  },
  'hourly, half a cent to round, in another time zone, completed and overpaid': {
    rate: hourly(1999),
    hirer: 'homeowner',
    job: { when: dated(6, 1, '13:00'), postalCode: '90011', payDay: 'same-day' },
    async firstWeek({ worker, hirer }) {
      await agreed(worker, hirer, hours(6, 90));
      await agreed(hirer, worker, payment(6, 4000));
      await act(hirer, 'complete');
      await act(worker, 'reviews', { rating: 4, text: 'A sample review that is still hidden' });
    },
  },
  'hourly, urgent, cancelled by the hirer with pay owed': {
    rate: hourly(3500),
    job: { when: { type: 'urgent' }, payDay: 'biweekly' },
    async firstWeek({ worker, hirer }) {
      await agreed(worker, hirer, hours(4, 200));
      await act(hirer, 'cancel', { note: 'A sample reason' });
    },
    lastDay: ({ worker, hirer }) => agreed(worker, hirer, payment(19, 5000)),
  },
  'daily, several days with no time, a raise, active': {
    rate: daily(18_000),
    worker: 'spanishWorker',
    job: { when: dated(7, 21), payDay: 'weekly' },
    async firstWeek({ worker, hirer }) {
      for (const entry of [hours(7, 240), hours(7, 200), hours(8, 30), hours(11, 480)])
        await agreed(worker, hirer, entry);
      await agreed(worker, hirer, change(11, 20_000));
      await disputed(worker, hirer, change(8, 25_000));
      await agreed(hirer, worker, payment(8, 30_000));
    },
    lastDay: ({ worker }) => worker.log(hours(19, 480)),
  },
  'daily, one day with no time, completed and unpaid': {
    rate: daily(16_000),
    hirer: 'homeowner',
    job: { when: dated(8), payDay: 'same-day' },
    async firstWeek({ worker, hirer }) {
      await agreed(worker, hirer, hours(8, 420));
      await act(hirer, 'complete');
    },
  },
  'daily, one day with a time, a no-show': {
    rate: daily(15_000),
    worker: 'spanishWorker',
    job: { when: dated(11, 1, '08:00') },
    firstWeek: ({ hirer }) => act(hirer, 'no-show', { note: 'A sample no-show' }),
  },
  'daily, tomorrow, attendance confirmed': {
    rate: daily(17_500),
    job: { when: dated(21, 2, '06:45') },
    lastDay: ({ worker }) => act(worker, 'attendance'),
  },
  'hourly, tomorrow, attendance asked, no address': {
    rate: hourly(2100),
    worker: 'spanishWorker',
    hirer: 'homeowner',
    job: { when: dated(21), address: null },
  },
  'fixed, active, paid ahead': {
    rate: fixed(250_000),
    hirer: 'homeowner',
    worker: 'contractor',
    job: { payDay: 'on-completion', acceptsQuotes: true },
    async firstWeek({ worker, hirer }) {
      await agreed(hirer, worker, payment(5, 100_000, { method: 'transfer' }));
      await agreed(worker, hirer, hours(6, 360));
    },
  },
  'fixed, two price changes, completed and part paid': {
    rate: fixed(80_000),
    job: { when: dated(6, 3) },
    async firstWeek({ worker, hirer }) {
      await agreed(worker, hirer, change(7, 95_000));
      await agreed(hirer, worker, change(8, 92_550));
      await act(hirer, 'complete');
      await agreed(hirer, worker, payment(11, 50_000));
    },
  },
  'fixed, cancelled with no price': {
    rate: fixed(40_000),
    async firstWeek({ worker, hirer }) {
      await agreed(worker, hirer, change(5, 45_000));
      await act(worker, 'cancel');
    },
  },
  'fixed, cancelled and then priced': {
    rate: fixed(60_000),
    hirer: 'homeowner',
    async firstWeek({ worker, hirer }) {
      await act(hirer, 'cancel');
      await agreed(worker, hirer, change(11, 22_500));
      await agreed(hirer, worker, payment(11, 22_500));
    },
  },
  'fixed, completion asked today': {
    rate: fixed(30_000),
    lastDay: ({ worker }) => act(worker, 'complete'),
  },
  'fixed, completion asked and ignored': {
    rate: fixed(35_000),
    worker: 'spanishWorker',
    firstWeek: ({ worker }) => act(worker, 'complete'),
  },
  'fixed, completed by the worker alone': {
    rate: fixed(12_500),
    firstWeek: ({ worker }) => act(worker, 'complete'),
    lastDay: ({ worker }) => act(worker, 'complete'),
  },
  'hourly, whose job was deleted': {
    rate: hourly(2750),
    async firstWeek({ worker, hirer, deleteJob }) {
      await agreed(worker, hirer, hours(5, 135));
      await act(hirer, 'complete');
      await deleteJob();
    },
  },
  'hourly, whose hirer was deleted': {
    rate: hourly(2600),
    hirer: 'deletedHirer',
    async firstWeek({ worker, hirer }) {
      await agreed(worker, hirer, hours(5, 390));
      await agreed(hirer, worker, payment(6, 6000));
      await worker.log(hours(7, 120));
    },
  },
  'daily, whose worker was deleted': {
    rate: daily(19_000),
    worker: 'deletedWorker',
    job: { when: dated(5, 2, '08:00') },
    async firstWeek({ worker, hirer }) {
      for (const day of [5, 6]) await agreed(worker, hirer, hours(day, 480));
      await agreed(hirer, worker, payment(6, 19_000));
      await act(hirer, 'complete');
      await act(hirer, 'reviews', { rating: 3, text: 'A sample review of someone who left' });
      await act(worker, 'reviews', { rating: 2, text: 'A sample review by someone who left' });
    },
  },
};

/** Hires for every record. Each job's title says what its record shows. */
export async function startWorkRecords({ api, given }, people) {
  const started = [];
  for (const [title, { rate, hirer = 'contractor', worker = 'worker', job, ...steps }] of Object.entries(RECORDS)) {
    const pay = { type: rate.type, minCents: rate.cents, maxCents: rate.cents };
    const posted = await given.job({ poster: people[hirer], title, pay, address: '1 Sample St', ...job });
    const hire = await given.hire({ job: posted, worker: people[worker], offer: rate });
    const deleteJob = () => succeeded(api.as(people[hirer]).delete(`/jobs/${posted.id}`));
    started.push({ steps, sides: { ...recordOf(api, hire), deleteJob } });
  }
  return async function carryOut(step: 'firstWeek' | 'lastDay') {
    for (const { steps, sides } of started) await steps[step]?.(sides);
  };
}
