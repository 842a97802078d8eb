import type { NotificationPreferences } from '@/features/account/accounts/domain/notification-preferences';
import { addDays } from '@/platform/shared/days';
import { dayIn, momentIn } from '@/platform/shared/wall-clock';

export const METHODS = ['push', 'email', 'sms'] as const;
export type Method = (typeof METHODS)[number];
export const FREQUENCIES = ['immediate', 'daily', 'weekly'] as const;
export type Frequency = (typeof FREQUENCIES)[number];

type QuietHours = NotificationPreferences['quietHours'];

const DIGEST_TIME = '08:00';
const MONDAY = 1;

export function frequenciesFor({ frequency: wanted }: NotificationPreferences, isUrgent = false): Frequency[] {
  const chosen = FREQUENCIES.filter((frequency) => wanted[frequency]);
  return isUrgent && chosen.length > 0 ? ['immediate'] : chosen;
}

/** `moment` itself, or the end of the quiet hours that it falls in. Equal times mean no quiet hours. */
export function afterQuietHours({ enabled, start, end, timezone }: QuietHours, moment: Date): Date {
  if (!enabled || start === end) return moment;
  const today = dayIn(timezone, moment);
  for (const day of [addDays(today, -1), today]) {
    const until = momentIn(timezone, start < end ? day : addDays(day, 1), end);
    if (momentIn(timezone, day, start) <= moment && moment < until) return until;
  }
  return moment;
}

/** Digests go out at 8 in the morning, the weekly one on Monday. */
export function nextDigest(frequency: Exclude<Frequency, 'immediate'>, timeZone: string, after: Date): Date {
  const today = dayIn(timeZone, after);
  const first = momentIn(timeZone, today, DIGEST_TIME) > after ? today : addDays(today, 1);
  const daysToMonday = (MONDAY + 7 - new Date(first).getUTCDay()) % 7;
  return momentIn(timeZone, addDays(first, frequency === 'weekly' ? daysToMonday : 0), DIGEST_TIME);
}

/** The first moment from `now` on at which news may be sent this way. Quiet hours do not hold email. */
export function sendingTime(
  { method, frequency, createdAt }: { method: Method; frequency: Frequency; createdAt: Date },
  quietHours: QuietHours,
  now: Date,
): Date {
  const planned = frequency === 'immediate' ? now : nextDigest(frequency, quietHours.timezone, createdAt);
  const earliest = planned > now ? planned : now;
  return method === 'email' ? earliest : afterQuietHours(quietHours, earliest);
}
