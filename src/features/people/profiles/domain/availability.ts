/** In the order of `Date.getUTCDay`, which is also that of a US calendar. */
export const WEEKDAYS = ['sun', 'mon', 'tue', 'wed', 'thu', 'fri', 'sat'] as const;
export type Weekday = (typeof WEEKDAYS)[number];

export interface Calendar {
  /** Wall-clock hours at the worker's home. With none at all, any day will do. */
  weeklyHours: { day: Weekday; from: string; to: string }[];
  daysOff: string[];
}

export function weekdayOf(date: string): Weekday {
  return WEEKDAYS[new Date(`${date}T00:00Z`).getUTCDay()] as Weekday;
}

export function workDaysOf({ weeklyHours }: Calendar): Weekday[] {
  return weeklyHours.length > 0 ? weeklyHours.map(({ day }) => day) : [...WEEKDAYS];
}

export function isFreeOn(calendar: Calendar, date: string): boolean {
  return workDaysOf(calendar).includes(weekdayOf(date)) && !calendar.daysOff.includes(date);
}
