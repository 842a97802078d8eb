import { desc, eq, type SQL, sql } from 'drizzle-orm';
import pLimit from 'p-limit';
import { withPreferences } from '@/features/account/accounts/domain/notification-preferences';
import { users } from '@/features/account/accounts/server/tables';
import type { Scope, Task } from '@/platform/server/context';
import { frequenciesFor, type Method, sendingTime } from '../../domain/timing';
import type { Notice } from '../notice';
import { noticesByKind } from '../notice';
import { deliveries, notifications } from '../tables';
import { sendEmail } from './email';
import type { Parcel } from './parcel';
import { SEND_DELIVERIES } from './plan';
import { sendPush } from './push';
import { sendSms } from './sms';

const SENDS_AT_ONCE = 10;
const SENDERS: Record<Method, (scope: Scope, parcel: Parcel) => Promise<void>> = {
  push: sendPush,
  email: sendEmail,
  sms: sendSms,
};

const among = (ids: string[]): SQL => sql`${deliveries.id} = any(${sql.param(ids)}::uuid[])`;

/** A row is deleted once it is sent, so a retry repeats only what failed. */
export const sendDeliveries: Task<{ ids: string[] }> = {
  ...SEND_DELIVERIES,
  async run(scope, { ids }) {
    const limit = pLimit(SENDS_AT_ONCE);
    const outcomes = await Promise.allSettled(
      (await pack(scope, ids)).map((parcel) =>
        limit(async () => {
          await SENDERS[parcel.method](scope, parcel);
          await scope.db.delete(deliveries).where(among(parcel.items.map(({ id }) => id)));
        }),
      ),
    );
    const failure = outcomes.find((outcome) => outcome.status === 'rejected');
    if (failure) throw failure.reason;
  },
};

/** Judges each delivery as of now: drops what is no longer wanted, holds what is early, and groups the rest. */
async function pack(scope: Scope, ids: string[]): Promise<(Parcel & { method: Method })[]> {
  const { db, now } = scope;
  const rows = await db
    .select({
      delivery: deliveries,
      news: { kind: notifications.kind, values: notifications.values, isRead: notifications.isRead },
      reader: { id: users.id, email: users.email, language: users.language, disabledAt: users.disabledAt },
      chosen: users.notificationPreferences,
    })
    .from(deliveries)
    .innerJoin(notifications, eq(notifications.id, deliveries.notificationId))
    .innerJoin(users, eq(users.id, deliveries.userId))
    .where(among(ids))
    .orderBy(desc(deliveries.createdAt), desc(deliveries.id));

  const [byKind, isStillNews] = [noticesByKind(scope), askingOnce(scope)];
  const parcels = new Map<string, Parcel & { method: Method }>();
  const dropped: string[] = [];
  for (const { delivery, news, reader, chosen } of rows) {
    const { id, method, frequency } = delivery;
    const [notice, preferences] = [byKind.get(news.kind), withPreferences(chosen)];
    const isChosen =
      notice &&
      preferences[notice.topic] &&
      preferences.deliveryMethods[method] &&
      frequenciesFor(preferences, notice.isUrgent?.(news.values)).includes(frequency);
    if (!isChosen || news.isRead || reader.disabledAt || !(await isStillNews(notice, news.values))) {
      dropped.push(id);
      continue;
    }
    const dueAt = sendingTime(delivery, preferences.quietHours, now);
    if (dueAt > now) {
      await db.update(deliveries).set({ dueAt, isQueued: false }).where(eq(deliveries.id, id));
      continue;
    }
    const likeness = preferences.advanced.groupSimilar ? notice.kind : id;
    const key = [reader.id, method, frequency === 'immediate' ? likeness : frequency].join();
    const [item, parcel] = [{ id, notice, values: news.values }, parcels.get(key)];
    if (parcel) parcel.items.push(item);
    else parcels.set(key, { reader, preferences, method, frequency, items: [item] });
  }
  if (dropped.length > 0) await db.delete(deliveries).where(among(dropped));
  return [...parcels.values()];
}

/** A batch is mostly the same news for many people. */
function askingOnce(scope: Scope): (notice: Notice, values: object) => Promise<boolean> {
  const answers = new Map<string, boolean>();
  return async (notice, values) => {
    const key = notice.kind + JSON.stringify(values);
    const answer = answers.get(key) ?? (await notice.isStillNews?.(scope, values)) ?? true;
    answers.set(key, answer);
    return answer;
  };
}
