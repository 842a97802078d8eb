// What one request costs when it concerns 1,000 people, beside the same request when it concerns one.
import type pg from 'pg';
import { caller, memberOf } from './support/caller';
import { median, timed } from './support/figures';
import { withServerOnPostgres } from './support/measured-server';

const ROUNDS = 3;
const JOB = {
  title: 'Sample',
  description: 'Sample',
  category: 'hvac',
  postalCode: '60629',
  pay: { type: 'hourly', minCents: 2500 },
};

/** Inserts one copy of a row for each line of the table `crowd`, with the changes that `jsonb_build_object` is given. */
async function copy(pool: pg.Pool, table: string, id: string, changes: string): Promise<void> {
  const { rows } = await pool.query(
    `select string_agg(quote_ident(attname), ',') as columns from pg_attribute
     where attrelid = $1::regclass and attnum > 0 and not attisdropped and attgenerated = ''`,
    [table],
  );
  await pool.query(
    `insert into ${table} (${rows[0].columns}) select ${rows[0].columns} from (
       select changed.* from ${table} as first, crowd, jsonb_populate_record(first, jsonb_build_object(${changes})) as changed
       where first.id = $1) as copies`,
    [id],
  );
}

await withServerOnPostgres(async ({ url }, pool) => {
  const worker = caller(url, await memberOf(url, 'worker'));
  const { id: workerId } = await worker<{ id: string }>('GET', '/me');

  async function measure(people: number): Promise<{ edit: number; deletion: number }> {
    const poster = caller(url, await memberOf(url, 'homeowner'));
    async function applied(): Promise<{ id: string; jobId: string }> {
      return worker('POST', `/jobs/${(await poster<{ id: string }>('POST', '/jobs', JOB)).id}/applications`, {
        message: 'Me',
      });
    }
    const [waiting, hired] = [await applied(), await applied()];
    const { workRecordId } = await poster<{ workRecordId: string }>('POST', `/applications/${hired.id}/accept`);
    await pool.query(`drop table if exists crowd; create table crowd as
      select gen_random_uuid() as person, gen_random_uuid() as job, gen_random_uuid() as hire from generate_series(2, ${people})`);
    await copy(pool, 'users', workerId, `'id', person, 'email', person`);
    await copy(pool, 'applications', waiting.id, `'id', gen_random_uuid(), 'applicant_id', person`);
    await copy(pool, 'jobs', hired.jobId, `'id', job`);
    await copy(pool, 'applications', hired.id, `'id', hire, 'job_id', job, 'applicant_id', person`);
    await copy(
      pool,
      'work_records',
      workRecordId,
      `'id', gen_random_uuid(), 'job_id', job, 'application_id', hire, 'worker_id', person`,
    );
    // Without a password to check, whose hash would take longer than the deletion.
    await pool.query('delete from sign_in_methods; analyze');
    return {
      edit: await timed(() => poster('PATCH', `/jobs/${waiting.jobId}`, { pay: { type: 'hourly', minCents: 3000 } })),
      deletion: await timed(() => poster('POST', '/me/deletion', {})),
    };
  }

  const figures: Record<string, Record<string, number>> = {};
  for (const people of [1, 1000]) {
    const rounds: Awaited<ReturnType<typeof measure>>[] = [];
    for (let round = 0; round < ROUNDS; round++) rounds.push(await measure(people));
    figures[`${people} applicants and ${people} records`] = {
      "edit the job's pay (ms)": median(rounds.map(({ edit }) => edit)),
      'delete the hirer (ms)': median(rounds.map(({ deletion }) => deletion)),
    };
  }
  console.table(figures);
});
