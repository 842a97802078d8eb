import { and, eq, gt, gte, lte, type SQL, sql } from 'drizzle-orm';
import { resolveLocation } from '@/features/reference/places/server';
import { correctTypos, wordQuery } from '@/features/reference/search/server';
import type { Context, Scope } from '@/platform/server/context';
import { invalidInput } from '@/platform/shared/errors';
import { phrase } from '@/platform/shared/language';
import type { JobFeed, JobSearch } from '../domain/contract';
import { jobsText } from '../locales';
import { checkProFilters, matchesProFilters } from './pro-filters';
import { jobs } from './tables';

type Filters = Omit<JobSearch, 'limit' | 'cursor'>;

// A literal, because a parameter would keep PostgreSQL from using the partial indexes.
const isOpen = sql`${jobs.status} = 'open'`;

/** Refuses a search that cannot be run, and finds its place. */
export function checkSearch(context: Context, search: Filters): JobFeed['place'] {
  const place = search.location ? resolveLocation(search.location) : null;
  if (search.sort === 'nearest' && !place)
    throw invalidInput({ location: phrase(jobsText, (t) => t.problems.nearestNeedsPlace) });
  if ((search.minPay ?? 0) > (search.maxPay ?? Infinity))
    throw invalidInput({ maxPay: phrase(jobsText, (t) => t.problems.payRange) });
  checkProFilters(context, search);
  return place;
}

export function correctedQuery({ db }: Scope, typed: string | undefined): Promise<string | null> {
  return correctTypos(db, typed, (query) => sql`select from ${jobs} where ${isOpen} and ${jobs.words} @@ ${query}`);
}

/** What a search asks for but its place and its words. The feed's indexes hold every column that this reads. */
export function matchesFilters(search: Filters, now: Date): SQL | undefined {
  const { category, minPay, maxPay } = search;
  return and(
    isOpen,
    gt(jobs.applyUntil, now),
    category && eq(jobs.category, category),
    minPay ? gte(sql`coalesce(${jobs.maxCents}, ${jobs.minCents})`, Math.round(minPay * 100)) : undefined,
    maxPay === undefined ? undefined : lte(sql`coalesce(${jobs.minCents}, ${jobs.maxCents})`, Math.round(maxPay * 100)),
    matchesProFilters(search, now),
  );
}

/** Everything that a search asks for but its place. */
export function matchesSearch(search: Filters, now: Date): SQL | undefined {
  const words = wordQuery(search.query, 'jobs');
  return and(matchesFilters(search, now), words ? sql`${jobs.words} @@ ${words}::tsquery` : undefined);
}
