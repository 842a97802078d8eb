import { formatDate } from '@/platform/shared/dates';
import type { Language } from '@/platform/shared/language';
import { formatDollars } from '@/platform/shared/money';
import { workRecordsText } from '../locales';
import type { Entry } from './entry';
import type { RecordSummary, StatementLine, Unsettled } from './record';
import type { Terms } from './terms';
import { formatMinutes } from './typed-hours';

/** Where an entry stands, as a key of the locale's `entryStates`. */
export function stateOf({ status, isReplaced, isOverdue }: Entry): Entry['status'] | 'replaced' | 'overdue' {
  if (isReplaced) return 'replaced';
  return status === 'waiting' && isOverdue ? 'overdue' : status;
}

export function describeUnsettled(
  { count, earnedCents, expenseCents, paidCents }: Unsettled,
  language: Language,
): string {
  const t = workRecordsText[language].totals;
  const parts = [
    t.entries(count),
    earnedCents && t.ofWork(formatDollars(earnedCents)),
    expenseCents && t.ofExpenses(formatDollars(expenseCents)),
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

/** Such as "Overtime" and "7 h × $33". */
export function describeLine(
  { kind, rateCents, minutes, cents }: StatementLine,
  language: Language,
): { label: string; detail: string } {
  const t = workRecordsText[language];
  const times = { regular: 1, overtime: 1.5, 'double-time': 2 }[kind as string];
  const label = t.lines[kind];
  if (times) {
    const rate = rateCents * times;
    const price = Number.isInteger(rate) ? formatDollars(rate) : `${formatDollars(rateCents)} × ${times}`;
    return { label, detail: `${formatMinutes(minutes)} × ${price}` };
  }
  if (kind === 'day')
    return { label, detail: `${t.days(rateCents && Math.round(cents / rateCents))} × ${formatDollars(rateCents)}` };
  return { label, detail: kind === 'time' ? formatMinutes(minutes) : '' };
}
