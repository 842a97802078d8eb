import { firstDayOf, payDueAt } from './deadlines';
import type { Entry } from './entry';
import { type Logged, lineOf, waitingFor, withStatus } from './history';
import type { Terms, Unsettled, WorkRecord } from './record';
import type { Party, RecordStatus } from './rules';

type Standing = (Logged & { overdueAt: Date | null })[];

interface RecordFacts {
  terms: Terms;
  status: RecordStatus;
  minutes: number;
  earnedCents: number;
  paidCents: number;
  hirerWasSilent: boolean;
  attendanceConfirmedAt: Date | null;
  endedAt: Date | null;
}

export function attendanceOf(
  { terms, status, attendanceConfirmedAt }: RecordFacts,
  now: Date,
): WorkRecord['attendance'] {
  const first = firstDayOf(terms);
  if (status !== 'active' || !first || now < first.askAt || now >= first.endsAt) return null;
  return attendanceConfirmedAt ? 'confirmed' : 'asked';
}

export function recordAbilities(record: RecordFacts, standing: Standing, party: Party, now: Date): WorkRecord['can'] {
  const isActive = record.status === 'active';
  const isHirer = party === 'hirer';
  const isCompletionAsked = withStatus(standing, 'waiting').some(({ type }) => type === 'completion');
  // Completion earns a fixed price, so the worker needs the hirer's word, or the hirer's silence.
  const complete = isActive && (isHirer || waitingFor(standing, 'hirer').some(({ overdueAt }) => overdueAt));
  // Otherwise cancelling would be a way around answering that the work is done.
  const cancel = isActive && !(isHirer && isCompletionAsked);
  const wasExpected = now >= (firstDayOf(record.terms)?.startsAt ?? now);
  return {
    addAddress: isActive && isHirer && !record.terms.address,
    confirmAttendance: !isHirer && attendanceOf(record, now) === 'asked',
    complete,
    askToComplete: isActive && !complete && !isCompletionAsked,
    cancel,
    reportNoShow: cancel && isHirer && wasExpected && record.minutes === 0,
  };
}

export function entryAbilities(entry: Logged, standing: Logged[], party: Party): Entry['can'] {
  if (!standing.includes(entry)) return { answer: false, correct: false };
  const toAnswer = waitingFor(standing, party);
  return {
    answer: toAnswer.includes(entry),
    correct: entry.type !== 'completion' && !toAnswer.some((other) => lineOf(other) === lineOf(entry)),
  };
}

/** What a record adds to the hirer's "paid as agreed on N of M jobs". Null while it is too soon, or unclear, to say. */
export function payOutcomeOf(
  { terms, endedAt, earnedCents, paidCents, hirerWasSilent }: RecordFacts,
  { waiting, disputed }: Record<'waiting' | 'disputed', Unsettled>,
  now: Date,
): WorkRecord['payOutcome'] {
  if (hirerWasSilent) return 'unpaid';
  if (!endedAt || earnedCents === 0) return null;
  // Disputing what the worker claims must not be a way to earn a good mark.
  if (paidCents >= earnedCents)
    return earnedCents + Math.max(disputed.earnedCents, waiting.earnedCents) > paidCents ? null : 'paid';
  const awaitsWorker = paidCents + waiting.paidCents >= earnedCents;
  return awaitsWorker || now < payDueAt(terms, endedAt) ? null : 'unpaid';
}
