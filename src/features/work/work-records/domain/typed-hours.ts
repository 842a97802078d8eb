/** `8 h 30 min`, which reads the same in both languages. */
export function formatMinutes(minutes: number): string {
  const [hours, rest] = [Math.floor(minutes / 60), minutes % 60];
  if (rest === 0) return `${hours} h`;
  return hours === 0 ? `${rest} min` : `${hours} h ${rest} min`;
}

const HOURS = '(?:hours?|horas?|hrs?|hs?)\\.?';
const MINUTES = '(?:minutes?|minutos?|mins?|m)\\.?';
const WITH_MINUTES = new RegExp(`^(\\d+) ?(?::|${HOURS}) ?(?:and |y )?([0-5]?\\d) ?(?:${MINUTES}|${HOURS})?$`);
const ONLY_MINUTES = new RegExp(`^(\\d+) ?${MINUTES}$`);
const DECIMAL = new RegExp(
  `^(\\d+\\.?\\d*|\\.\\d+)? ?(?:${HOURS})? ?(?:(?:and (?:a )?|y )?(?<![\\d.])(1/2|1/4|3/4|half|media))? ?(?:${HOURS})?$`,
);
const FRACTIONS: Record<string, number> = { '1/2': 30, half: 30, media: 30, '1/4': 15, '3/4': 45 };

/** Reads `8`, `8.5`, `8,5`, `8:30`, `8h30`, `8 hrs`, `8 1/2`, `8 y media` or `8 h 30 min` as minutes. */
export function parseHours(typed: string): number | undefined {
  const spaced = typed.replace(/[¼½¾]/, ' $&').normalize('NFKC').replace('⁄', '/');
  const text = spaced
    .toLowerCase()
    .replace(/\p{Cf}/gu, '')
    .replace(',', '.')
    .replace(/\s+/g, ' ')
    .trim();
  const [, hours, minutes] = WITH_MINUTES.exec(text) ?? [];
  if (hours) return Number(hours) * 60 + Number(minutes);
  const [, alone] = ONLY_MINUTES.exec(text) ?? [];
  if (alone) return Number(alone);
  const [, decimal, fraction] = DECIMAL.exec(text) ?? [];
  return decimal || fraction ? Math.round(Number(decimal ?? 0) * 60) + (FRACTIONS[fraction ?? ''] ?? 0) : undefined;
}

/**
 * A phone's number pad has no colon, so `8.30` may be half past, while `8.25` and `8.50` are the usual quarters. Returns
 * the minutes that the text means as a clock's, where that is as likely as the decimal.
 */
export function clockReading(typed: string): number | undefined {
  const [, hours, minutes] = /^(\d+)[.,]([0-5]\d)(?!\d)/.exec(typed.trim()) ?? [];
  return hours && !['00', '25', '50'].includes(minutes ?? '') ? Number(hours) * 60 + Number(minutes) : undefined;
}

/** The opposite, for a field: `8.5` where that is exact, else `8:20`. */
export function typedHours(minutes: number): string {
  if (minutes % 15 === 0) return String(minutes / 60);
  return `${Math.floor(minutes / 60)}:${String(minutes % 60).padStart(2, '0')}`;
}
