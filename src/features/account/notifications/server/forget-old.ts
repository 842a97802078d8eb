import { and, eq, lt, or } from 'drizzle-orm';
import { batchesOf } from '@/platform/server/batches';
import type { Scope } from '@/platform/server/context';
import { isAmong } from '@/platform/server/database/among';
import { daysAfter } from '@/platform/shared/dates';
import { notifications } from './tables';

const SEEN_DAYS = 90;
const UNSEEN_DAYS = 365;
const FOUND_AT_ONCE = 50_000;
/** Short, because the embedded database runs one statement at a time. */
const DELETED_AT_ONCE = 1000;

export async function forgetOldNotifications({ db, now }: Scope): Promise<void> {
  const { id, isRead, isInApp, createdAt } = notifications;
  const isDoneWith = or(eq(isRead, true), eq(isInApp, false));
  const isOld = or(
    and(isDoneWith, lt(createdAt, daysAfter(now, -SEEN_DAYS))),
    lt(createdAt, daysAfter(now, -UNSEEN_DAYS)),
  );
  for (;;) {
    const old = await db.select({ id }).from(notifications).where(isOld).limit(FOUND_AT_ONCE);
    for (const batch of batchesOf(old, DELETED_AT_ONCE)) {
      await db.delete(notifications).where(
        isAmong(
          id,
          batch.map((row) => row.id),
        ),
      );
    }
    if (old.length < FOUND_AT_ONCE) return;
  }
}
