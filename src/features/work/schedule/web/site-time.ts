import { formatHoursOfDay } from '@/features/hiring/jobs/domain/format';
import type { Language } from '@/platform/shared/language';
import { zoneName } from '../domain/format';

/** The time at the site, with its zone named when this device keeps another. */
export function siteTime(
  { date, time, timeZone }: Record<'date' | 'time' | 'timeZone', string>,
  language: Language,
  minutes?: number | null,
): string {
  const zone = zoneName(timeZone, date, language);
  const own = zoneName(Intl.DateTimeFormat().resolvedOptions().timeZone, date, language);
  return [formatHoursOfDay({ time, minutes }, language), zone !== own && zone].filter(Boolean).join(' ');
}
