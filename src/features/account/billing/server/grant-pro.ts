import { and, eq } from 'drizzle-orm';
import { lockUser } from '@/features/account/accounts/server';
import type { Scope } from '@/platform/server/context';
import { newId } from '@/platform/server/ids';
import { recountPaidUntil } from './sync-subscriptions';
import { subscriptions } from './tables';

/** Gives Pro without payment, in place of any earlier grant. With `null`, takes it back. Call it in a transaction. */
export async function grantPro(scope: Scope, userId: string, until: Date | null): Promise<void> {
  const { db, now } = scope;
  const user = await lockUser(scope, userId);
  await db.delete(subscriptions).where(and(eq(subscriptions.userId, userId), eq(subscriptions.source, 'grant')));
  if (until) {
    await db.insert(subscriptions).values({
      id: `grant-${newId()}`,
      userId,
      source: 'grant',
      status: 'active',
      priceId: 'grant',
      productId: `${user.userType}-pro`,
      currentPeriodStart: now,
      currentPeriodEnd: until,
      proUntil: until,
      cancelAtPeriodEnd: true,
      createdAt: now,
      updatedAt: now,
    });
  }
  await recountPaidUntil(scope, user);
}
