import { formatDay, formatTimeOfDay } from '@/platform/shared/dates';
import type { Language } from '@/platform/shared/language';
import { formatDollars } from '@/platform/shared/money';
import { jobsText } from '../locales';
import type { When } from './job';
import type { Pay } from './pay';

/** The amount and its unit apart, so that a card can set them in different sizes. */
export function payParts({ type, minCents, maxCents }: Pay, language: Language): { amount: string; unit: string } {
  const t = jobsText[language];
  if (type === 'quote') return { amount: t.quoteWanted, unit: '' };
  const ends = new Set([minCents, maxCents].filter((cents) => cents !== undefined));
  return { amount: [...ends].map(formatDollars).join('–'), unit: t.payUnits[type] };
}

export function formatPay(pay: Pay, language: Language): string {
  const { amount, unit } = payParts(pay, language);
  return `${amount} ${unit}`.trim();
}

export function formatWhen(when: When, language: Language): string {
  const t = jobsText[language];
  if (when.type !== 'dated') return t.timings[when.type];
  const parts = [
    formatDay(when.date, language),
    when.time && formatTimeOfDay(when.time, language),
    when.days > 1 && t.days(when.days),
  ];
  return parts.filter(Boolean).join(' · ');
}
