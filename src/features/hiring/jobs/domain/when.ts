import { z } from 'zod';
import { WEEKDAYS } from '@/platform/shared/days';
import { day, timeOfDay } from '@/platform/shared/schemas';
import { MAX_WORK_DAYS, REPEATS } from './choices';

export const dayList = z.array(day).max(MAX_WORK_DAYS);

/**
 * The work days are `dates`, or else a run from `date` over the chosen `weekdays`, which ends after `days` of them, on
 * `until`, or never. Dates and times are wall-clock values at the site.
 */
const dated = z.object({
  type: z.literal('dated'),
  date: day,
  time: timeOfDay.nullish(),
  /** How long a day's work lasts. It may run past midnight. */
  minutes: z.int().min(15).max(1440).nullish(),
  /** Null when the work ends on `until`, or has no end. */
  days: z.int().min(1).max(MAX_WORK_DAYS).nullable().default(1),
  until: day.nullish(),
  /** Left out: every day, or with `every` the weekday of `date`. */
  weekdays: z.array(z.enum(WEEKDAYS)).min(1).max(7).optional(),
  /** `month` keeps the place that `date` has in its month, such as the second Tuesday. */
  every: z.enum(REPEATS).optional(),
  dates: dayList.min(1).optional(),
  /** Single days that were taken out of a run with no count, or put into it. */
  skipped: dayList.optional(),
  added: dayList.optional(),
});
export type Dated = z.output<typeof dated>;

export const when = z.discriminatedUnion('type', [z.object({ type: z.enum(['flexible', 'urgent']) }), dated]);
export type When = z.output<typeof when>;
