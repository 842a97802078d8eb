import { eq } from 'drizzle-orm';
import type PgBoss from 'pg-boss';
import type { Scope } from '../context';
import { nightlySweeps } from '../database/tables';
import { type Logger, reportError } from '../log';
import { NIGHTLY, nightOf, type Sweep } from './tasks';

const RETRY_MS = 1000;

export const queueOfSweep = ({ name }: Sweep): string => `sweep-${name}`;

/** Runs the sweeps on their schedules, and pg-boss's own upkeep. */
export class Scheduler {
  private boss: PgBoss | undefined;
  private attempt: Promise<void> | undefined;
  private retry: NodeJS.Timeout | undefined;
  private isStopped = false;

  constructor(
    private readonly newBoss: () => PgBoss,
    private readonly sweeps: Sweep[],
    private readonly log: Logger,
  ) {}

  /** Returns after one try. If the database is away, it goes on trying in the background. */
  start(newScope: () => Scope): Promise<void> {
    this.attempt = this.schedule(newScope).catch(async (error) => {
      reportError(this.log, 'queue', error);
      await this.boss?.stop({ graceful: false, wait: true }).catch(() => {});
      if (!this.isStopped) this.retry = setTimeout(() => this.start(newScope), RETRY_MS);
    });
    return this.attempt;
  }

  private async schedule(newScope: () => Scope): Promise<void> {
    // A new one for each try, because one whose start has failed takes itself for started.
    this.boss = this.newBoss();
    await this.boss.start();
    for (const sweep of this.sweeps) {
      await this.boss.schedule(queueOfSweep(sweep), sweep.cron);
      await this.boss.work(queueOfSweep(sweep), { pollingIntervalSeconds: 15 }, () =>
        runIfDue(newScope(), sweep).catch((error) => reportError(this.log, 'sweep', error, { sweep: sweep.name })),
      );
    }
  }

  async stop(graceMs: number): Promise<void> {
    this.isStopped = true;
    clearTimeout(this.retry);
    await this.attempt;
    await this.boss?.stop({ graceful: true, wait: true, timeout: graceMs });
  }
}

/** A nightly sweep is asked all day, and runs if it has not yet got through once since the night began. */
export async function runIfDue(scope: Scope, { name, cron, run }: Sweep): Promise<void> {
  if (cron !== NIGHTLY) return run(scope);
  const night = nightOf(scope.now);
  const [last] = await scope.db.select().from(nightlySweeps).where(eq(nightlySweeps.name, name));
  if (last?.night === night) return;
  await run(scope);
  await scope.db
    .insert(nightlySweeps)
    .values({ name, night })
    .onConflictDoUpdate({ target: nightlySweeps.name, set: { night } });
}
