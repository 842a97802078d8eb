import { formatRate } from '@/features/hiring/applications/domain/rate';
import type { RateType } from '@/features/hiring/jobs/domain/choices';
import { jobsText } from '@/features/hiring/jobs/locales';
import { formatDate } from '@/platform/shared/dates';
import type { Language } from '@/platform/shared/language';
import { formatDollars } from '@/platform/shared/money';
import { workRecordsText } from '../locales';
import type { Entry } from './entry';
import type { RecordSummary, Terms, Unsettled } from './record';

export type EntryGist = Pick<Entry, 'type' | 'minutes' | 'cents' | 'method'>;

/** `8 h 30 min`, which reads the same in both languages. */
export function formatMinutes(minutes: number): string {
  const [hours, rest] = [Math.floor(minutes / 60), minutes % 60];
  if (rest === 0) return `${hours} h`;
  return hours === 0 ? `${rest} min` : `${hours} h ${rest} min`;
}

/** Reads `8`, `8.5`, `8,5` or `8:30` as minutes. */
export function parseHours(typed: string): number | undefined {
  const text = typed.trim().replace(',', '.');
  const clock = /^(\d+):([0-5]\d)$/.exec(text);
  if (clock) return Number(clock[1]) * 60 + Number(clock[2]);
  return /^(\d+\.?\d*|\.\d+)$/.test(text) ? Math.round(Number(text) * 60) : undefined;
}

/** The opposite, for a field: `8.5` where that is exact, else `8:20`. */
export function typedHours(minutes: number): string {
  if (minutes % 15 === 0) return String(minutes / 60);
  return `${Math.floor(minutes / 60)}:${String(minutes % 60).padStart(2, '0')}`;
}

export function describeEntry(
  { type, minutes, cents, method }: EntryGist,
  rateType: RateType,
  language: Language,
): string {
  const t = workRecordsText[language].gists;
  switch (type) {
    case 'hours':
      return t.hours(formatMinutes(minutes ?? 0));
    case 'payment':
      return t.payment(formatDollars(cents ?? 0), jobsText[language].payMethods[method ?? 'cash'].toLowerCase());
    case 'change':
      return cents ? t.price(formatRate({ type: rateType, cents }, language)) : t.scope;
    case 'completion':
      return t.completion;
  }
}

/** Where an entry stands, as a key of the locale's `entryStates`. */
export function stateOf({ status, isReplaced, isOverdue }: Entry): Entry['status'] | 'replaced' | 'overdue' {
  if (isReplaced) return 'replaced';
  return status === 'waiting' && isOverdue ? 'overdue' : status;
}

export function describeUnsettled({ count, earnedCents, paidCents }: Unsettled, language: Language): string {
  const t = workRecordsText[language].totals;
  const parts = [
    t.entries(count),
    earnedCents && t.ofWork(formatDollars(earnedCents)),
    paidCents && t.ofPayments(formatDollars(paidCents)),
  ];
  return parts.filter(Boolean).join(' · ');
}

export function describeEnding(record: RecordSummary, language: Language): string | undefined {
  const { ending, status } = record;
  if (!ending) return undefined;
  const t = workRecordsText[language].ending;
  const date = formatDate(ending.day, language);
  if (status === 'completed') return t.completedOn(date);
  return (ending.isNoShow ? t.noShowBy : t.cancelledBy)(record[ending.by].name, date);
}

export function formatPlace({ address, city, state, postalCode }: Terms): string {
  return [address, city, `${state} ${postalCode}`].filter(Boolean).join(', ');
}
