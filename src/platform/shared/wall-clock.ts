import { Temporal } from 'temporal-polyfill';
import { addDays } from './days';

// Kept apart from dates.ts, so that the browser does not download Temporal to show a date.

export function dayIn(timeZone: string, moment: Date): string {
  return Temporal.Instant.fromEpochMilliseconds(moment.getTime()).toZonedDateTimeISO(timeZone).toPlainDate().toString();
}

export function momentIn(timeZone: string, day: string, time = '00:00'): Date {
  return new Date(Temporal.PlainDate.from(day).toZonedDateTime({ timeZone, plainTime: time }).epochMilliseconds);
}

/** The first moment that is no longer `day` in the time zone. */
export function endOfDayIn(timeZone: string, day: string): Date {
  return momentIn(timeZone, addDays(day, 1));
}
