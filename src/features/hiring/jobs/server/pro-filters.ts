import { and, eq, gte, lte, type SQL, sql } from 'drizzle-orm';
import { users } from '@/features/account/accounts/server/tables';
import { requireEntitlement } from '@/features/account/billing/server';
import { profiles } from '@/features/people/profiles/server/tables';
import type { Context } from '@/platform/server/context';
import { daysAfter } from '@/platform/shared/dates';
import { invalidInput } from '@/platform/shared/errors';
import { phrase } from '@/platform/shared/language';
import type { ProFilters } from '../domain/pro-filters';
import { jobsText } from '../locales';
import { jobs } from './tables';

export function checkProFilters(context: Context, filters: ProFilters): void {
  if (matchesProFilters(filters, context.now)) requireEntitlement(context, 'advanced-job-filters');
  const { startsFrom, startsBy } = filters;
  if (startsFrom && startsBy && startsBy < startsFrom)
    throw invalidInput({ startsBy: phrase(jobsText, (t) => t.proFilters.dateOrder) });
}

export function matchesProFilters(filters: ProFilters, now: Date): SQL | undefined {
  const { payType, startsFrom, startsBy, postedWithinDays, hirerRating, hirerBadge } = filters;
  const badge = JSON.stringify([hirerBadge === 'any' ? {} : { kind: hirerBadge }]);
  return and(
    payType && eq(jobs.payType, payType),
    startsFrom ? gte(jobs.startsOn, startsFrom) : undefined,
    startsBy ? lte(jobs.startsOn, startsBy) : undefined,
    postedWithinDays ? gte(jobs.createdAt, daysAfter(now, -postedWithinDays)) : undefined,
    hirerRating
      ? sql`${jobs.posterId} in (select ${profiles.userId} from ${profiles} where ${profiles.rating} >= ${hirerRating})`
      : undefined,
    hirerBadge && sql`${jobs.posterId} in (select ${users.id} from ${users} where ${users.badges} @> ${badge}::jsonb)`,
  );
}
