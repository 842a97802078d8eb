import type { OvertimeRule } from '@/features/hiring/jobs/domain/overtime';

const HOUR = 60;
const NEVER = Number.POSITIVE_INFINITY;
export const FULL_WEEK = 40 * HOUR;

/** The minutes after which pay is one and a half times the rate, in a `day` or a `week`, and `twice` the rate in a day. */
type Limits = Record<'day' | 'week' | 'twice', number>;

const LIMITS: Record<OvertimeRule, Limits> = {
  none: { day: NEVER, week: NEVER, twice: NEVER },
  weekly: { day: NEVER, week: FULL_WEEK, twice: NEVER },
  'daily-8': { day: 8 * HOUR, week: FULL_WEEK, twice: NEVER },
  'daily-12': { day: 12 * HOUR, week: FULL_WEEK, twice: NEVER },
  california: { day: 8 * HOUR, week: FULL_WEEK, twice: 12 * HOUR },
};
const CALIFORNIA_SEVENTH_DAY: Limits = { day: 0, week: FULL_WEEK, twice: 8 * HOUR };

export type Split = Record<'regular' | 'overtime' | 'double-time', number>;

/**
 * Splits the minutes of each day worked in one week, in order. Only regular time counts toward the week's 40 hours, so
 * no hour is overtime twice: five days of 9 hours under `daily-8` are 40 regular and 5 overtime.
 */
export function splitWeek(days: { minutes: number; overtime: OvertimeRule }[]): Split[] {
  let regularSoFar = 0;
  return days.map(({ minutes, overtime }, index) => {
    const limits = overtime === 'california' && index === 6 ? CALIFORNIA_SEVENTH_DAY : LIMITS[overtime];
    const regular = Math.max(0, Math.min(minutes, limits.day, limits.week - regularSoFar));
    const twice = Math.max(0, minutes - limits.twice);
    regularSoFar += regular;
    return { regular, overtime: minutes - regular - twice, 'double-time': twice };
  });
}
