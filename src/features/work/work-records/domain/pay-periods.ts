import { addDays, dayCount, weekOf } from '@/platform/shared/days';
import { DAYS_TO_PAY } from './rules';
import type { Terms } from './terms';

/** The last day of the latest period that ended before `day`. Undefined where pay has no periods. */
function periodEndBefore(day: string, { payDay, weekStartsOn, rate }: Terms, beganOn: string): string | undefined {
  if (rate.type === 'fixed') return undefined;
  if (payDay === 'same-day') return addDays(day, -1);
  const week = weekOf(day, weekStartsOn);
  if (payDay === 'weekly') return addDays(week, -1);
  if (payDay !== 'biweekly') return undefined;
  const first = weekOf(beganOn, weekStartsOn);
  const isSecondWeek = (Math.max(dayCount(first, week), dayCount(week, first)) - 1) % 14 === 7;
  return addDays(week, isSecondWeek ? -8 : -1);
}

/** While the work goes on, pay for the days up to `due` is due, and up to `late` is late. */
export function payPeriodsOn(today: string, terms: Terms, beganOn: string): Record<'due' | 'late', string> | undefined {
  const due = terms.payDay === 'same-day' ? today : periodEndBefore(today, terms, beganOn);
  const late = periodEndBefore(addDays(today, -DAYS_TO_PAY[terms.payDay ?? 'unstated']), terms, beganOn);
  return due && late ? { due, late } : undefined;
}
