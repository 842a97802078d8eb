import { formatRelativeDate } from '@/platform/shared/dates';
import { type Language, LOCALES } from '@/platform/shared/language';

export function isSameDay(one: string | number, other: string | number): boolean {
  return new Date(one).toDateString() === new Date(other).toDateString();
}

export function formatClock(moment: string, language: Language): string {
  return new Date(moment).toLocaleTimeString(LOCALES[language], { timeStyle: 'short' });
}

export function formatClockOrDay(moment: string, language: Language): string {
  return isSameDay(moment, Date.now()) ? formatClock(moment, language) : formatRelativeDate(moment, language);
}
