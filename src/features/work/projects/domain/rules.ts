import type { Terms } from '@/features/work/work-records/domain/record';
import type { RecordStatus } from '@/features/work/work-records/domain/rules';

export const MAX_TASKS = 200;
export const MAX_JOBS = 100;
/** On a task's day, where its owner lives. */
export const REMINDER_TIME = '08:00';

const HOURS_A_DAY = 8;

interface Hire extends Pick<Terms, 'rate' | 'when'> {
  status: RecordStatus;
  earnedCents: number;
  paidCents: number;
}

/**
 * What a hire will cost, as far as anyone can tell today. One under way counts at its agreed price or its agreed days,
 * and an undated one as a single day, until more than that has been earned or paid.
 */
export function committedBy({ rate, when, status, earnedCents, paidCents }: Hire): number {
  const days = when.type === 'dated' ? (when.days ?? 1) : 1;
  const agreed = rate.cents * { fixed: 1, daily: days, hourly: days * HOURS_A_DAY }[rate.type];
  return Math.max(earnedCents, paidCents, status === 'active' ? agreed : 0);
}
