import { formatDay, formatTimeOfDay } from '@/platform/shared/dates';
import { type Language, LOCALES } from '@/platform/shared/language';
import type { Booking } from './contract';

export function formatSlot({ date, time }: Pick<Booking, 'date' | 'time'>, language: Language): string {
  return time ? `${formatDay(date, language)} · ${formatTimeOfDay(time, language)}` : formatDay(date, language);
}

/** Such as `CDT`, on that day. */
export function zoneName(timeZone: string, day: string, language: Language): string {
  const format = new Intl.DateTimeFormat(LOCALES[language], { timeZone, timeZoneName: 'short' });
  return format.formatToParts(new Date(`${day}T18:00Z`)).find(({ type }) => type === 'timeZoneName')?.value ?? timeZone;
}
