import { DAY_MS } from '@/platform/shared/dates';
import { phrase } from '@/platform/shared/language';
import { formatAmount } from '@/platform/shared/money';
import type { Reader } from '@/platform/web/forms/read-input';
import type { Entry, EntryInput } from '../../domain/entry';
import { parseHours, typedHours } from '../../domain/format';
import type { WorkRecord } from '../../domain/record';
import { workRecordsText } from '../../locales';

const USUAL_DAY_MINUTES = 8 * 60;

/** What the form is for: a new entry, or a correction of `mistaken`. */
export interface EntryTask {
  record: WorkRecord;
  type: EntryInput['type'];
  mistaken?: Entry;
}

export interface EntryValues {
  /** Kept as a word, so that a form left open past midnight still means what it says. */
  day: 'today' | 'yesterday' | 'other';
  date: string;
  minutes: string;
  cents: string;
  method: string;
  note: string;
  isStruck: boolean;
}

/** Hours on an ended record, a change and a correction are seldom about today, so they ask for a date. */
export function hasQuickDays({ record, type, mistaken }: EntryTask): boolean {
  return !mistaken && (type === 'payment' || (type === 'hours' && !record.ending));
}

export function latestDay({ record, type }: EntryTask): string | undefined {
  if (type === 'change') return undefined;
  return (type === 'hours' && record.ending?.day) || record.today;
}

/** The last day's hours, or what is still owed, so that the usual entry needs no typing. */
export function startingValues(task: EntryTask): EntryValues {
  const { record, type, mistaken } = task;
  const counted = record.entries.filter(({ isReplaced, status }) => !isReplaced && status !== 'disputed');
  const unpaid = type === 'payment' ? record.owedCents - record.waiting.paidCents : 0;
  const cents = mistaken ? (mistaken.cents ?? 0) : unpaid;
  const minutes = mistaken?.minutes || counted.findLast((entry) => entry.minutes)?.minutes || USUAL_DAY_MINUTES;
  return {
    day: hasQuickDays(task) ? 'today' : 'other',
    date: mistaken?.date ?? latestDay(task) ?? record.today,
    minutes: typedHours(minutes),
    cents: cents > 0 ? formatAmount(cents) : '',
    method: (mistaken ?? counted.findLast(({ method }) => method))?.method ?? record.terms.payMethod ?? 'cash',
    note: mistaken?.note ?? '',
    isStruck: false,
  };
}

export function chosenDay({ day, date }: Pick<EntryValues, 'day' | 'date'>, today: string): string {
  if (day === 'other') return date;
  return day === 'today' ? today : new Date(Date.parse(today) - DAY_MS).toISOString().slice(0, 10);
}

export function toEntryInput({ record, type, mistaken }: EntryTask, values: EntryValues, read: Reader): unknown {
  const { note, method, isStruck } = values;
  const entry = { id: record.id, type, date: chosenDay(values, record.today), note, corrects: mistaken?.id };
  switch (type) {
    case 'hours': {
      const noTime = phrase(workRecordsText, (t) => t.problems.noTime);
      return { ...entry, minutes: isStruck ? 0 : (parseHours(values.minutes) ?? read.reject('minutes', noTime)) };
    }
    case 'payment':
      return { ...entry, method, cents: isStruck ? 0 : read.cents('cents', values.cents) };
    case 'change':
      return { ...entry, cents: read.cents('cents', values.cents) };
  }
}
