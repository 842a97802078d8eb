import { notLike } from 'drizzle-orm';
import { users } from '@/features/account/accounts/server/tables';
import { isEntitled, limitsApply } from '@/features/account/billing/server';
import { jobs } from '@/features/hiring/jobs/server/tables';
import { listingOf } from '@/features/people/directory/server/relist';
import { listings } from '@/features/people/directory/server/tables';
import { profiles } from '@/features/people/profiles/server/tables';
import { inTransaction, type Scope } from '@/platform/server/context';
import { insertMany } from '@/platform/server/database/insert-many';
import { type Progress, tally } from '@/platform/server/progress';
import { StartupError } from '@/platform/server/startup-error';
import type { UserType } from '@/platform/shared/actor';
import { daysAfter } from '@/platform/shared/dates';
import { type Dice, diceFrom } from './dice';
import { sampleJob } from './sample-jobs';
import { SAMPLE_DOMAIN, type SampleUser, sampleProfile, sampleUser } from './sample-people';

export interface SeedSize {
  jobs: number;
  workers: number;
}

const BATCH = 2000;
const JOBS_PER_HIRER = 8;
const SHARE_OF_CONTRACTORS = 0.25;
/** A job is open for 30 days, so this leaves 3 in 10 open. */
const DAYS_OF_HISTORY = 100;

/** Adds sample people and jobs, spread as ZIP codes are. */
export async function seedMarketplace(scope: Scope, size: SeedSize, progress: Progress): Promise<void> {
  const { db, now } = scope;
  if (await db.$count(users, notLike(users.email, `%@${SAMPLE_DOMAIN}`)))
    throw new StartupError('This database holds real accounts, so nothing was added. Seed an empty one.');

  const dice = diceFrom(await db.$count(users));
  const hirerCount = Math.ceil(size.jobs / JOBS_PER_HIRER);
  const countAdded = tally(progress, 'People and jobs', size.workers + hirerCount + size.jobs);
  async function inBatches(count: number, add: (scope: Scope, positions: number[]) => Promise<void>): Promise<void> {
    for (let start = 0; start < count; start += BATCH) {
      const positions = Array.from({ length: Math.min(BATCH, count - start) }, (_, index) => start + index);
      await inTransaction(scope, (batch) => add(batch, positions));
      countAdded(positions.length);
    }
  }

  await inBatches(size.workers, async (batch, positions) => {
    await addPeople(
      batch,
      dice,
      positions.map(() => 'worker'),
    );
  });
  const hirers: SampleUser[] = [];
  await inBatches(hirerCount, async (batch, positions) => {
    const types = positions.map(() => (dice.chance(SHARE_OF_CONTRACTORS) ? 'contractor' : 'homeowner'));
    hirers.push(...(await addPeople(batch, dice, types)));
  });
  const postedAt = (position: number): Date => daysAfter(now, -DAYS_OF_HISTORY * (1 - position / size.jobs));
  await inBatches(size.jobs, (batch, positions) =>
    insertMany(
      batch.db,
      jobs,
      positions.map((position) => sampleJob(dice, dice.any(hirers), postedAt(position), now)),
    ),
  );
  // Without it the planner knows nothing of the new rows, and no scan can stay within an index.
  await scope.services.database.withoutTimeouts((client) => client.query('vacuum analyze'));
}

async function addPeople(scope: Scope, dice: Dice, types: UserType[]): Promise<SampleUser[]> {
  const people = types.map((type) => sampleUser(dice, type, scope.now));
  const tradespeople = people
    .filter(({ userType }) => userType !== 'homeowner')
    .map((user) => ({ user, details: sampleProfile(dice, user) }));
  await insertMany(scope.db, users, people);
  await insertMany(
    scope.db,
    profiles,
    tradespeople.map(({ details }) => details),
  );
  const listed = tradespeople.map(({ user, details }) => {
    const hasPro = isEntitled(scope, { ...user, paidUntil: null }, 'direct-messaging');
    return listingOf(user, details, { isEntitled: hasPro, isPro: hasPro && limitsApply(scope) });
  });
  await insertMany(scope.db, listings, listed);
  return people;
}
