import type pg from 'pg';
import PgBoss from 'pg-boss';
import type { Queue, Scope, Task } from '../context';
import type { Database } from '../database/database';
import { withSchemaLock } from '../database/migrate';
import { withoutStatementTimeout } from '../database/timeouts';
import { type Logger, reportError } from '../log';
import { LaneWorker } from './lane-worker';
import { ALL_LANES, LANES, queueOf } from './lanes';
import { queueOfSweep, Scheduler } from './scheduler';
import type { Sweep } from './tasks';

const GRACE_MS = 10_000;
const DRAIN_BATCH = 50;
/** Ten tries, 15 seconds apart at first and doubling, outlast an outage of several hours. */
const RETRIES = { retryLimit: 10, retryDelay: 15, retryBackoff: true };
const TASK_QUEUES = ALL_LANES.map(queueOf);

interface Envelope {
  name: string;
  payload: object;
}
type Job = PgBoss.Job<Envelope>;

function through(client: pg.Pool | pg.PoolClient): PgBoss.Db {
  return { executeSql: (text, values) => client.query(withoutStatementTimeout(text), values) };
}

export async function openQueue(database: Database, log: Logger, tasks: Task[], sweeps: Sweep[]): Promise<Queue> {
  await withSchemaLock(database, (client) => installQueues(client, sweeps));
  const report = (error: unknown, context?: object): void => reportError(log, 'queue', error, context);
  const newBoss = (): PgBoss => new PgBoss({ db: through(database.pool), migrate: false }).on('error', report);
  const [boss, scheduler] = [newBoss(), new Scheduler(newBoss, sweeps, log)];
  let workers: LaneWorker<Job>[] = [];

  const taskIn = ({ name }: Envelope): Task | undefined => tasks.find((task) => task.name === name);

  function queueFor(envelope: Envelope): string {
    const lane = taskIn(envelope)?.lane ?? 'bulk';
    return queueOf(typeof lane === 'function' ? lane(envelope.payload) : lane);
  }

  async function send(client: pg.Pool | pg.PoolClient, envelope: Envelope): Promise<void> {
    await boss.send(queueFor(envelope), envelope, { db: through(client), ...RETRIES });
  }

  async function run({ id, name: queue, data }: Job, newScope: () => Scope): Promise<void> {
    try {
      const task = taskIn(data);
      if (!task) throw new Error(`No task is named ${data.name}`);
      // A restore, like release 1, puts every task in with the bulk work.
      if (queue !== queueFor(data)) await send(database.pool, data);
      else await task.run(newScope(), data.payload);
      // Deleted and not archived, because a payload can name a person.
      await boss.deleteJob(queue, id);
    } catch (error) {
      report(error, { task: data.name });
      // If the database is what failed, the task stays claimed until pg-boss takes it back.
      await boss.fail(queue, id).catch(report);
    }
  }

  return {
    add: ({ db }, { name }, payload) => send(db.$client, { name, payload }),

    async work(newScope) {
      workers = ALL_LANES.map(
        (lane) =>
          new LaneWorker<Job>({
            atOnce: LANES[lane],
            take: (batchSize) => boss.fetch(queueOf(lane), { batchSize }),
            run: (job) => run(job, newScope),
          }),
      );
      await scheduler.start(newScope);
    },

    async drain(newScope) {
      await database.pool.query(
        `update pgboss.job set start_after = now() - interval '1 second' where name = any($1)`,
        [TASK_QUEUES],
      );
      for (;;) {
        const { rows } = await database.pool.query<{ name: string }>(
          `select name from pgboss.job where name = any($1) and state < 'active' and start_after <= now()
           order by created_on limit 1`,
          [TASK_QUEUES],
        );
        if (!rows[0]) return;
        for (const job of await boss.fetch<Envelope>(rows[0].name, { batchSize: DRAIN_BATCH }))
          await run(job, newScope);
      }
    },

    async stop() {
      const stopping = Promise.all(workers.splice(0).map((worker) => worker.stop(GRACE_MS)));
      const [unfinished] = await Promise.all([stopping, scheduler.stop(GRACE_MS)]);
      // Handed back, so that another process need not wait for their claims to run out.
      await Promise.all(unfinished.flat().map(({ name, id }) => boss.fail(name, id).catch(report)));
    },
  };
}

/** Those that are running count too: a task may run twice, and must not be lost. */
export async function waitingTasks(client: pg.PoolClient): Promise<Envelope[]> {
  const { rows } = await client.query<{ data: Envelope }>(
    `select data from pgboss.job where name = any($1) and state < 'completed' order by created_on`,
    [TASK_QUEUES],
  );
  return rows.map(({ data }) => data);
}

export async function backlogOf(pool: pg.Pool): Promise<{ waiting: number; failed: number }> {
  const { rows } = await pool.query(
    `select count(*) filter (where state < 'completed')::int as waiting,
      count(*) filter (where state = 'failed')::int as failed from pgboss.job where name = any($1)`,
    [TASK_QUEUES],
  );
  return rows[0];
}

async function installQueues(client: pg.PoolClient, sweeps: Sweep[]): Promise<void> {
  const installer = new PgBoss({ db: through(client), supervise: false, schedule: false });
  await installer.start();
  const existing = new Set((await installer.getQueues()).map(({ name }) => name));
  for (const name of TASK_QUEUES) if (!existing.has(name)) await installer.createQueue(name);
  for (const name of sweeps.map(queueOfSweep)) {
    // `stately` keeps at most one run waiting, so an outage does not pile them up.
    if (!existing.has(name)) await installer.createQueue(name, { name, policy: 'stately' });
  }
  await installer.stop({ graceful: false, wait: true });
}
