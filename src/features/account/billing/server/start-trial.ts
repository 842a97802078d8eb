import { sql } from 'drizzle-orm';
import { giveTrialUntil } from '@/features/account/accounts/server';
import type { User } from '@/features/account/accounts/server/tables';
import type { Scope } from '@/platform/server/context';
import { toAppError } from '@/platform/server/http/error-response';
import { daysAfter } from '@/platform/shared/dates';
import { planFor, TRIAL_DAYS } from '../domain/plans';
import { stripePriceId } from './prices';
import { subscriptions } from './tables';

/** One trial per account, with no card. The caller holds the user's lock. */
export async function startTrial(scope: Scope, { id, userType, trialEndsAt }: User): Promise<void> {
  if (trialEndsAt) return;
  const { db, now, services } = scope;
  const warn = (reason: string): void =>
    services.log.warn({ userId: id }, `Failed to create trial subscription: ${reason}`);
  if (userType === 'admin') return warn('Invalid user type or missing price ID');

  const end = daysAfter(now, TRIAL_DAYS);
  const plan = planFor(userType, 'month');
  await giveTrialUntil(scope, id, end);
  const trial: typeof subscriptions.$inferInsert = {
    id: `trial-subscription-${id}-${now.getTime()}`,
    userId: id,
    status: 'trialing',
    priceId: stripePriceId(services.settings, plan) ?? plan.id,
    productId: `${userType}-pro`,
    currentPeriodStart: now,
    currentPeriodEnd: end,
    cancelAtPeriodEnd: true,
    createdAt: now,
    updatedAt: now,
  };
  // The date on the account is what unlocks the trial, so a failure here must not undo onboarding.
  await db.execute(sql`savepoint trial`);
  try {
    await db.insert(subscriptions).values(trial);
  } catch (error) {
    await db.execute(sql`rollback to savepoint trial`);
    warn(toAppError(error).message);
  }
}
