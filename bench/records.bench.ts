// What adding an entry and opening a record's page cost at 5,000 entries, beside the same at 100.
import { addDays } from '@/platform/shared/days';
import { caller, memberOf } from './support/caller';
import { median, tenths, timed } from './support/figures';
import { withServerOnPostgres } from './support/measured-server';

const ROUNDS = 60;
const JOB = {
  title: 'Sample',
  description: 'Sample',
  category: 'hvac',
  postalCode: '60629',
  pay: { type: 'hourly', minCents: 2200 },
  overtime: 'weekly',
  payDay: 'weekly',
};

await withServerOnPostgres(async ({ url }, pool) => {
  /** Years of five days and a payment each week. They are written by SQL, and an agreed raise has the server state them. */
  async function recordOf(entries: number): Promise<Record<'add' | 'confirm' | 'open', () => Promise<unknown>>> {
    const [worker, hirer] = [caller(url, await memberOf(url, 'worker')), caller(url, await memberOf(url, 'homeowner'))];
    const job = await hirer<{ id: string }>('POST', '/jobs', JOB);
    const applied = await worker<{ id: string }>('POST', `/jobs/${job.id}/applications`, { message: 'Me' });
    const { workRecordId } = await hirer<{ workRecordId: string }>('POST', `/applications/${applied.id}/accept`);
    const path = `/work-records/${workRecordId}`;
    const { today } = await worker<{ today: string }>('GET', path);
    await pool.query(
      `insert into work_entries (id, record_id, position, added_by, type, date, minutes, cents, method, status, answered_at, created_at)
       select gen_random_uuid(), $1, n, 'worker', case when pays then 'payment' else 'hours' end, $3::date - ($2::int - n) * 7 / 6,
         case when not pays then 540 end, case when pays then 100000 end, case when pays then 'check' end, 'confirmed', now(), now()
       from generate_series(0, $2::int - 1) as n, lateral (select n % 6 = 5 as pays) as kind`,
      [workRecordId, entries, addDays(today, -1)],
    );
    let entry = await worker<{ id: string }>('POST', `${path}/entries`, { type: 'change', date: today, cents: 2300 });
    const confirm = (): Promise<unknown> => hirer('POST', `${path}/entries/${entry.id}/confirm`);
    await confirm();
    return {
      async add() {
        entry = await worker('POST', `${path}/entries`, { type: 'hours', date: today, minutes: 10 });
      },
      confirm,
      open: () => worker('GET', `${path}?latestEntries=8`),
    };
  }

  const records = [await recordOf(100), await recordOf(5000)];
  await pool.query('vacuum analyze');
  const times = { add: [[], []], confirm: [[], []], open: [[], []] } as Record<'add' | 'confirm' | 'open', number[][]>;
  for (let round = 0; round < ROUNDS; round++) {
    for (const [size, record] of records.entries())
      for (const action of ['add', 'confirm', 'open'] as const) times[action][size]?.push(await timed(record[action]));
  }

  const rows = Object.entries(times).map(([action, sizes]) => {
    const [few = 0, many = 0] = sizes.map(median);
    return [action, { '100 entries (ms)': few, '5,000 entries (ms)': many, times: tenths(many / few) }];
  });
  console.table(Object.fromEntries(rows));
});
