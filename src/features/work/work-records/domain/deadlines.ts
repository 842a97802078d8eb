import { daysAfter } from '@/platform/shared/dates';
import { addDays } from '@/platform/shared/days';
import { endOfDayIn, momentIn } from '@/platform/shared/wall-clock';
import type { Terms } from './record';
import { ASK_TIME, DAYS_TO_PAY, REMINDER_DAYS, SILENCE_DAYS } from './rules';

/** For a dated job: when the worker is asked to confirm, when they are expected, and when the first day is over. */
export function firstDayOf({ when, timeZone }: Terms): { askAt: Date; startsAt: Date; endsAt: Date } | undefined {
  if (when.type !== 'dated') return undefined;
  return {
    askAt: momentIn(timeZone, addDays(when.date, -1), ASK_TIME),
    startsAt: momentIn(timeZone, when.date, when.time ?? undefined),
    endsAt: endOfDayIn(timeZone, when.date),
  };
}

/** When a waiting entry is next chased: first with a reminder, then by marking it overdue. */
export function chaseAt({ createdAt, remindedAt }: { createdAt: Date; remindedAt: Date | null }): Date {
  if (!remindedAt) return daysAfter(createdAt, REMINDER_DAYS);
  // A reminder that went out late, after an outage, still leaves a day to answer.
  return new Date(Math.max(daysAfter(createdAt, SILENCE_DAYS).getTime(), daysAfter(remindedAt, 1).getTime()));
}

export function payDueAt({ payDay }: Terms, endedAt: Date): Date {
  return daysAfter(endedAt, DAYS_TO_PAY[payDay ?? 'unstated']);
}
