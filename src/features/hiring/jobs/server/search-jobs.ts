import { eq, type SQL, sql } from 'drizzle-orm';
import { users } from '@/features/account/accounts/server/tables';
import { entitledInSql } from '@/features/account/billing/server';
import { milesBetween } from '@/features/reference/places/domain/geo';
import type { Context } from '@/platform/server/context';
import { toPage } from '@/platform/server/database/paging';
import { runPrepared } from '@/platform/server/database/prepared';
import type { JobFeed, JobSearch } from '../domain/contract';
import type { JobCard } from '../domain/job';
import { checkSearch, correctedQuery } from './job-filters';
import { type CardRow, feedColumns, toJobCard } from './present-job';
import { searchPlans } from './search-plans';
import { jobs } from './tables';

const FEATURED_SLOTS = 3;
/** The slots are filled from this many of the first matches, which keeps their cost the same in any market. */
const FEATURED_POOL = 200;
const TURN_MS = 60_000;

interface Found extends CardRow {
  isFeatured: boolean;
  miles: number;
}

export async function searchJobs(context: Context, search: JobSearch): Promise<JobFeed> {
  const place = checkSearch(context, search);
  const corrected = await correctedQuery(context, search.query);

  let found: Found[] = [];
  const listed = (): Found[] => found.filter(({ isFeatured }) => !isFeatured);
  for (const plan of searchPlans(context, { ...search, query: corrected ?? search.query }, place)) {
    found = await loadCards(context, search.cursor ? laterPage(plan, search) : firstPage(context, plan, search));
    if (listed().length > search.limit) break;
  }

  const { items, nextCursor } = toPage(listed(), search.limit, ({ job, miles }) => [
    search.sort === 'nearest' ? miles : job.createdAt,
    job.id,
  ]);
  function present(row: Found): JobCard {
    const card = toJobCard(row, context.now);
    if (place) card.distanceMiles = Math.round(milesBetween(place, card) * 10) / 10;
    if (row.isFeatured) card.isFeatured = true;
    return card;
  }
  const featured = found.filter(({ isFeatured }) => isFeatured);
  return { items: items.map(present), featured: featured.map(present), nextCursor, place, correctedQuery: corrected };
}

// A limit that is a parameter would be planned as a tenth of the table.
const firstOf = (rows: SQL, count: number): SQL =>
  sql`select *, row_number() over () as position from (${rows} limit ${sql.raw(String(count))}) as first_rows`;

function laterPage(plan: SQL, { limit }: JobSearch): SQL {
  return sql`select id, miles, position, false as is_featured from (${firstOf(plan, limit + 1)}) as listed`;
}

/** The list and the Featured slots come from one pass over the index. Pro hirers' jobs take turns by the minute. */
function firstPage(context: Context, plan: SQL, { limit }: JobSearch): SQL {
  const turn = Math.floor(context.now.getTime() / TURN_MS);
  const isPro = sql`(select ${entitledInSql(context)} from ${users} where ${users.id} = in_turn.poster_id)`;
  const inTurn = sql`select id, miles, poster_id from pool order by uuid_hash_extended(id, ${turn}) offset 0`;
  return sql`with pool as materialized (${firstOf(plan, FEATURED_POOL)})
    (select id, miles, position, false as is_featured from pool limit ${sql.raw(String(limit + 1))}) union all
    (select id, miles, position, true
     from (${firstOf(sql`select id, miles from (${inTurn}) as in_turn where ${isPro}`, FEATURED_SLOTS)}) as featured)`;
}

function loadCards({ db }: Context, chosen: SQL): Promise<Found[]> {
  return runPrepared(
    db
      .select({ ...feedColumns, isFeatured: sql<boolean>`chosen.is_featured`, miles: sql<number>`chosen.miles` })
      .from(sql`(${chosen}) as chosen`)
      .innerJoin(jobs, sql`${jobs.id} = chosen.id`)
      .innerJoin(users, eq(users.id, jobs.posterId))
      .orderBy(sql`chosen.position`),
  );
}
