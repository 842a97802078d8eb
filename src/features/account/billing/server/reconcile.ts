import { and, eq, inArray, lt, lte } from 'drizzle-orm';
import type { Scope, Task } from '@/platform/server/context';
import { HOURLY, NIGHTLY, type Sweep } from '@/platform/server/queue/tasks';
import { daysAfter } from '@/platform/shared/dates';
import { syncSubscriptions } from './sync-subscriptions';
import { billingCustomers, stripeEvents, subscriptions } from './tables';

/** Stripe can send an event again for this long. */
const EVENT_DAYS = 30;

export const syncTask: Task<{ userId: string }> = {
  name: 'sync-subscriptions',
  lane: 'payments',
  async run(scope, { userId }) {
    await syncSubscriptions(scope, userId);
  },
};

async function queueSyncs(scope: Scope, people: { userId: string }[]): Promise<void> {
  if (!scope.services.settings.STRIPE_SECRET_KEY) return;
  for (const person of people) await scope.services.queue.add(scope, syncTask, person);
}

export const reconciliations: Sweep[] = [
  {
    name: 'reconcile-subscriptions',
    cron: NIGHTLY,
    async run(scope) {
      await queueSyncs(scope, await scope.db.select({ userId: billingCustomers.userId }).from(billingCustomers));
      await scope.db.delete(stripeEvents).where(lt(stripeEvents.receivedAt, daysAfter(scope.now, -EVENT_DAYS)));
    },
  },
  {
    // A period that has ended with no word from Stripe cannot wait for the night: its holder would lose Pro.
    name: 'check-ended-periods',
    cron: HOURLY,
    async run(scope) {
      const isOverdue = and(
        eq(subscriptions.source, 'stripe'),
        inArray(subscriptions.status, ['active', 'trialing']),
        lte(subscriptions.currentPeriodEnd, scope.now),
      );
      await queueSyncs(
        scope,
        await scope.db.selectDistinct({ userId: subscriptions.userId }).from(subscriptions).where(isOverdue),
      );
    },
  },
];
