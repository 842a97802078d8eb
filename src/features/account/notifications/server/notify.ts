import { and, isNull, sql } from 'drizzle-orm';
import { withPreferences } from '@/features/account/accounts/domain/notification-preferences';
import { users } from '@/features/account/accounts/server/tables';
import type { Scope } from '@/platform/server/context';
import { insertMany } from '@/platform/server/database/insert-many';
import { newId } from '@/platform/server/ids';
import { publish } from '@/platform/server/live/publish';
import type { ReadKey } from '@/platform/shared/live';
import { NOTIFICATIONS } from '../domain/name';
import { planDeliveries, reachColumns, routesTo } from './delivery/plan';
import type { Notice } from './notice';
import { notifications } from './tables';

/** How many to notify in one transaction. It must be short, because the embedded database runs one at a time. */
export const PEOPLE_PER_STEP = 250;

/** Tells each person in the ways that they chose. Sending happens later, so no provider can fail the caller. */
export async function notify<Values extends object>(
  scope: Scope,
  to: string | string[],
  { kind, topic, refreshes, isUrgent }: Notice<Values>,
  values: NoInfer<Values>,
): Promise<void> {
  const { db, now } = scope;
  const userIds = [to].flat();
  if (userIds.length === 0) return;
  const readers = await db
    .select({ userId: users.id, chosen: users.notificationPreferences, ...reachColumns })
    .from(users)
    .where(and(sql`${users.id} = any(${sql.param(userIds)}::uuid[])`, isNull(users.disabledAt)));

  const told = readers.flatMap(({ userId, chosen, ...reach }) => {
    const preferences = withPreferences(chosen);
    const isInApp = preferences.deliveryMethods.inApp;
    const routes = routesTo(scope, preferences, reach, topic, isUrgent?.(values));
    const isWanted = preferences[topic] && (isInApp || routes.length > 0);
    return isWanted ? [{ id: newId(), userId, isInApp, routes, quietHours: preferences.quietHours }] : [];
  });
  await insertMany(
    db,
    notifications,
    told.map(({ id, userId, isInApp }) => ({ id, userId, isInApp, kind, values, isRead: false, createdAt: now })),
  );
  await planDeliveries(scope, told);
  // Someone who has the topic off still wants the screen in front of them to be right.
  const stale: ReadKey[] = refreshes ? [[NOTIFICATIONS], refreshes] : [];
  await publish(scope, userIds, ...stale);
}
