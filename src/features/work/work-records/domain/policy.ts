import { daysAfter } from '@/platform/shared/dates';
import { firstDayOf, payDueAt } from './deadlines';
import type { Entry } from './entry';
import { firstIdOf, type Logged } from './history';
import { ENTRY_KINDS } from './kinds';
import { owedOf, type Totals } from './lines';
import type { WorkRecord } from './record';
import type { Party, RecordStatus } from './rules';
import { addedIf, owedIf, type Summary } from './summary';
import type { Terms } from './terms';

interface RecordFacts extends Totals {
  terms: Terms;
  currentTerms: Terms;
  summary: Summary;
  status: RecordStatus;
  hirerId: string | null;
  hirerIsGone: boolean;
  workerIsGone: boolean;
  waitingForHirer: number;
  attendanceConfirmedAt: Date | null;
  remindedAt: Date | null;
  isNoShow: boolean;
  noShowContestedAt: Date | null;
  endedAt: Date | null;
}

export function attendanceOf(
  { currentTerms, status, attendanceConfirmedAt }: RecordFacts,
  now: Date,
): WorkRecord['attendance'] {
  const first = firstDayOf(currentTerms);
  if (status !== 'active' || !first || now < first.askAt || now >= first.endsAt) return null;
  return attendanceConfirmedAt ? 'confirmed' : 'asked';
}

export function canAddAddress({ status, terms, currentTerms }: RecordFacts): boolean {
  return status === 'active' && !currentTerms.address && currentTerms.postalCode === terms.postalCode;
}

export function canRemind(record: RecordFacts, now: Date): boolean {
  const isWaiting = record.waitingForHirer > 0 || owedOf(record) > 0;
  const wasToday = record.remindedAt !== null && daysAfter(record.remindedAt, 1) > now;
  return isWaiting && !wasToday && record.hirerId !== null && !record.hirerIsGone;
}

export function endingAbilities(
  { status, summary, hirerIsGone }: RecordFacts,
  party: Party,
): Pick<WorkRecord['can'], 'complete' | 'askToComplete' | 'cancel'> {
  const [isActive, isHirer] = [status === 'active', party === 'hirer'];
  // Completion earns a fixed price, so the worker needs the hirer's word, or the hirer's silence.
  const complete = isActive && (isHirer || hirerIsGone || summary.overdueFor.includes('hirer'));
  return {
    complete,
    askToComplete: isActive && !complete && !summary.isCompletionAsked,
    // Otherwise cancelling would be a way around answering that the work is done.
    cancel: isActive && !(isHirer && summary.isCompletionAsked),
  };
}

export function canContestNoShow({ isNoShow, noShowContestedAt }: RecordFacts, party: Party): boolean {
  return party === 'worker' && isNoShow && !noShowContestedAt;
}

type Version = Logged & { isReplaced: boolean };

/** `versions` holds the entry's other versions, and may hold more. */
export function entryAbilities(entry: Version, versions: Version[], party: Party): Entry['can'] {
  const waitsForThem = ({ status, addedBy, isReplaced }: Version): boolean =>
    status === 'waiting' && addedBy !== party && !isReplaced;
  const isCorrectable =
    !entry.isReplaced &&
    entry.status !== 'merged' &&
    entry.type !== 'completion' &&
    ENTRY_KINDS[entry.type].answer !== 'none';
  return {
    answer: waitsForThem(entry),
    correct: isCorrectable && !versions.some((other) => firstIdOf(other) === firstIdOf(entry) && waitsForThem(other)),
  };
}

/**
 * What a record adds to the hirer's "paid as agreed on N of M jobs". Null while it is too soon, or unclear, to say.
 * `lateCents` is what is owed for pay periods whose time to pay is over.
 */
export function payOutcomeOf(record: RecordFacts, lateCents: number, now: Date): WorkRecord['payOutcome'] {
  const { currentTerms, summary, endedAt, workerIsGone } = record;
  const owed = owedOf(record);
  // A payment that waits for the worker may well have been made. If she is gone, nobody can ever say so.
  const perhapsPaid = workerIsGone ? 0 : Math.max(0, addedIf(summary, 'waiting').paidCents);
  if (owedIf(summary, 'ignored') > Math.max(owed, perhapsPaid)) return 'unpaid';
  if (lateCents > perhapsPaid) return 'unpaid';
  if (!endedAt || record.earnedCents + record.expenseCents === 0) return null;
  // Disputing what the worker claims must not be a way to earn a good mark.
  if (owed <= 0) return owedIf(summary, 'unmet') > 0 ? null : 'paid';
  return owed <= perhapsPaid || now < payDueAt(currentTerms, endedAt) ? null : 'unpaid';
}
