import { WEEKDAYS, type Weekday, weekdayOf } from '@/platform/shared/days';
export interface Calendar {
  /** Wall-clock hours at the worker's home. With none at all, any day will do. */
  weeklyHours: { day: Weekday; from: string; to: string }[];
  daysOff: string[];
}

export function workDaysOf({ weeklyHours }: Calendar): Weekday[] {
  return weeklyHours.length > 0 ? weeklyHours.map(({ day }) => day) : [...WEEKDAYS];
}

export function isFreeOn(calendar: Calendar, date: string): boolean {
  return workDaysOf(calendar).includes(weekdayOf(date)) && !calendar.daysOff.includes(date);
}
