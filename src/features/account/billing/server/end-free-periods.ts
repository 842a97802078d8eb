import { and, eq, gt, inArray, isNull, lte, ne } from 'drizzle-orm';
import { proStatus } from '@/features/account/accounts/domain/pro-status';
import { getUser } from '@/features/account/accounts/server';
import { inTransaction, type Scope } from '@/platform/server/context';
import { daysAfter } from '@/platform/shared/dates';
import { TRIAL_WARNING_DAYS } from '../domain/plans';
import { limitsApply } from './entitlements';
import { tell } from './notices';
import { type SubscriptionRow, subscriptions } from './tables';

/** Warns of a trial's end, and marks trials and grants as over. Access follows the dates and does not wait for this. */
export function endFreePeriods(outer: Scope): Promise<void> {
  return inTransaction(outer, async (scope) => {
    const { db, now } = scope;
    const { source, status, currentPeriodEnd, lastNews } = subscriptions;
    const ending = await db
      .update(subscriptions)
      .set({ lastNews: 'trial-ending' })
      .where(
        and(
          eq(source, 'trial'),
          eq(status, 'trialing'),
          isNull(lastNews),
          gt(currentPeriodEnd, now),
          lte(currentPeriodEnd, daysAfter(now, TRIAL_WARNING_DAYS)),
        ),
      )
      .returning();
    for (const trial of ending) await tellIfLosingPro(scope, trial, 'trial-ending');

    const ended = await db
      .update(subscriptions)
      .set({ status: 'canceled', updatedAt: now })
      .where(and(ne(source, 'stripe'), inArray(status, ['trialing', 'active']), lte(currentPeriodEnd, now)))
      .returning();
    for (const period of ended)
      await tellIfLosingPro(scope, period, period.source === 'trial' ? 'trial-ended' : 'ended');
  });
}

async function tellIfLosingPro(scope: Scope, period: SubscriptionRow, news: Parameters<typeof tell>[2]): Promise<void> {
  if (!limitsApply(scope)) return;
  const user = await getUser(scope, period.userId);
  if (proStatus(user, period.currentPeriodEnd).planType === null)
    await tell(scope, user, news, period.currentPeriodEnd);
}
