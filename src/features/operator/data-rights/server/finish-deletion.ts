import { eq, isNull, lt } from 'drizzle-orm';
import { lockUser } from '@/features/account/accounts/server';
import { forgetSubscriptions, stopBilling } from '@/features/account/billing/server';
import { areBlobsGone, removeDueBlobs } from '@/features/account/files/server';
import { RETENTION_DAYS } from '@/features/account/legal/domain/compliance';
import { forgetConsentsOf } from '@/features/account/legal/server';
import { inTransaction, type Scope, type Task, type TaskName } from '@/platform/server/context';
import { theRow } from '@/platform/server/database/database';
import { reportError } from '@/platform/server/log';
import type { Lane } from '@/platform/server/queue/lanes';
import { EVERY_MINUTE, type Sweep } from '@/platform/server/queue/tasks';
import { daysAfter } from '@/platform/shared/dates';
import { END_BILLING, erase, REMOVE_FILES } from './delete-account';
import { type DeletionRow, deletions } from './tables';

/** Stripe and the file store each have a step, with a task and a sweep of its own, so that neither waits for the other. */
interface Step {
  task: TaskName<{ code: string }>;
  lane: Lane;
  sweep: string;
  doneAt: 'billingStoppedAt' | 'filesRemovedAt';
  /** Can be run again. */
  take(scope: Scope, deletion: DeletionRow & { userId: string }): Promise<void>;
}

const STEPS: Step[] = [
  { task: END_BILLING, lane: 'payments', sweep: 'retry-ending-billing', doneAt: 'billingStoppedAt', take: endBilling },
  { task: REMOVE_FILES, lane: 'file-store', sweep: 'retry-deletions', doneAt: 'filesRemovedAt', take: removeFiles },
];

async function takeStep(scope: Scope, { doneAt, take }: Step, code: string): Promise<void> {
  const deletion = theRow(await scope.db.select().from(deletions).where(eq(deletions.code, code)));
  const { userId, completedAt } = deletion;
  if (completedAt || !userId) return;
  try {
    if (!deletion[doneAt]) await take(scope, { ...deletion, userId });
    await inTransaction(scope, (inner) => completeIfDone(inner, userId));
  } catch (error) {
    reportError(scope.services.log, 'deletion', error);
  }
}

export const deletionTasks: Task<{ code: string }>[] = STEPS.map((step) => ({
  name: step.task.name,
  lane: step.lane,
  run: (scope, { code }) => takeStep(scope, step, code),
}));

/** Unlike the queue's retries, these never give up. */
export const deletionRetries: Sweep[] = STEPS.map((step) => ({
  name: step.sweep,
  cron: EVERY_MINUTE,
  async run(scope) {
    const unfinished = await scope.db
      .select({ code: deletions.code })
      .from(deletions)
      .where(isNull(deletions.completedAt));
    for (const { code } of unfinished) await takeStep(scope, step, code);
  },
}));

async function endBilling(scope: Scope, { userId }: { userId: string }): Promise<void> {
  await stopBilling(scope, userId);
  await forgetSubscriptions(scope, userId);
  await scope.db.update(deletions).set({ billingStoppedAt: scope.now }).where(eq(deletions.userId, userId));
}

async function removeFiles(scope: Scope, { code, blobKeys }: DeletionRow): Promise<void> {
  await removeDueBlobs(scope);
  if (!(await areBlobsGone(scope, blobKeys))) return;
  await scope.db.update(deletions).set({ blobKeys: [], filesRemovedAt: scope.now }).where(eq(deletions.code, code));
}

async function completeIfDone(scope: Scope, userId: string): Promise<void> {
  const { db, now } = scope;
  // The two steps can end together, and only one of them should erase.
  await lockUser(scope, userId);
  const isTheirs = eq(deletions.userId, userId);
  const { billingStoppedAt, filesRemovedAt, completedAt } = theRow(await db.select().from(deletions).where(isTheirs));
  if (completedAt || !billingStoppedAt || !filesRemovedAt) return;
  // A request that was under way at the moment of deletion may have written since. It cannot have stored a file.
  await erase(scope, userId);
  await db.update(deletions).set({ completedAt: now }).where(isTheirs);
}

export async function forgetOldConsents(scope: Scope): Promise<void> {
  const { db, now } = scope;
  const longGone = db
    .select({ userId: deletions.userId })
    .from(deletions)
    .where(lt(deletions.requestedAt, daysAfter(now, -RETENTION_DAYS)));
  await forgetConsentsOf(scope, longGone);
}
