import { and, gte, lt, type SQL } from 'drizzle-orm';
import type { PgColumn } from 'drizzle-orm/pg-core';
import { getUser } from '@/features/account/accounts/server';
import type { Context } from '@/platform/server/context';
import { addDays, type DayRange, dayCount } from '@/platform/shared/days';
import { invalidInput } from '@/platform/shared/errors';
import { phrase } from '@/platform/shared/language';
import { dayIn, endOfDayIn, momentIn } from '@/platform/shared/wall-clock';
import type { RangeQuery } from '../domain/contract';
import { MAX_RANGE_DAYS } from '../domain/rules';
import { analyticsText } from '../locales';

export interface Period extends DayRange {
  /** Whether a moment falls on one of these days, where the reader lives. */
  holds(moment: PgColumn): SQL | undefined;
}

export async function periodOf(context: Context, query: RangeQuery): Promise<Period> {
  const timeZone = (await getUser(context, context.actor.id)).timeZone ?? 'UTC';
  const to = query.to ?? dayIn(timeZone, context.now);
  const from = query.from ?? addDays(to, 1 - query.days);
  if (from > to) throw invalidInput({ to: phrase(analyticsText, (t) => t.range.backwards) });
  if (dayCount(from, to) > MAX_RANGE_DAYS) throw invalidInput({ to: phrase(analyticsText, (t) => t.range.tooLong) });

  const [start, end] = [momentIn(timeZone, from), endOfDayIn(timeZone, to)];
  return { from, to, holds: (moment) => and(gte(moment, start), lt(moment, end)) };
}
