import { eq, isNull, lt } from 'drizzle-orm';
import { forgetSubscriptions, stopBilling } from '@/features/account/billing/server';
import { areBlobsGone, removeDueBlobs } from '@/features/account/files/server';
import { RETENTION_DAYS } from '@/features/account/legal/domain/compliance';
import { forgetConsentsOf } from '@/features/account/legal/server';
import { inTransaction, type Scope } from '@/platform/server/context';
import { theRow } from '@/platform/server/database/database';
import { reportError } from '@/platform/server/log';
import { daysAfter } from '@/platform/shared/dates';
import { erase } from './delete-account';
import { type DeletionRow, deletions } from './tables';

/** Takes the steps that are left. Each can be run again, and a failed one does not hold up the other. */
export async function finishDeletion(scope: Scope, { code }: { code: string }): Promise<void> {
  const deletion = theRow(await scope.db.select().from(deletions).where(eq(deletions.code, code)));
  const { userId, completedAt, billingStoppedAt, filesRemovedAt } = deletion;
  if (completedAt || !userId) return;

  const steps = await Promise.allSettled([
    billingStoppedAt ?? endBilling(scope, userId),
    filesRemovedAt ?? removeFiles(scope, deletion),
  ]);
  for (const step of steps) if (step.status === 'rejected') reportError(scope.services.log, 'deletion', step.reason);
  await inTransaction(scope, (inner) => completeIfDone(inner, userId));
}

async function endBilling(scope: Scope, userId: string): Promise<void> {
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
  const isTheirs = eq(deletions.userId, userId);
  const { billingStoppedAt, filesRemovedAt, completedAt } = theRow(await db.select().from(deletions).where(isTheirs));
  if (completedAt || !billingStoppedAt || !filesRemovedAt) return;
  // A request that was under way at the moment of deletion may have written since. It cannot have stored a file.
  await erase(scope, userId);
  await db.update(deletions).set({ completedAt: now }).where(isTheirs);
}

/** Unlike the queue's retries, this never gives up. */
export async function retryDeletions(scope: Scope): Promise<void> {
  const unfinished = await scope.db
    .select({ code: deletions.code })
    .from(deletions)
    .where(isNull(deletions.completedAt));
  for (const deletion of unfinished) await finishDeletion(scope, deletion);
}

export async function forgetOldConsents(scope: Scope): Promise<void> {
  const { db, now } = scope;
  const longGone = db
    .select({ userId: deletions.userId })
    .from(deletions)
    .where(lt(deletions.requestedAt, daysAfter(now, -RETENTION_DAYS)));
  await forgetConsentsOf(scope, longGone);
}
