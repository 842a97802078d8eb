import { and, between, eq, exists, gte, lt, max, ne, sql } from 'drizzle-orm';
import { alias } from 'drizzle-orm/pg-core';
import { isEntitled } from '@/features/account/billing/server';
import { applications } from '@/features/hiring/applications/server/tables';
import { jobs } from '@/features/hiring/jobs/server/tables';
import { totalOf } from '@/features/work/work-records/domain/totals';
import { workRecords } from '@/features/work/work-records/server/tables';
import type { Context } from '@/platform/server/context';
import { theRow } from '@/platform/server/database/database';
import { countWhere, sumOf } from '@/platform/server/database/sums';
import type { Business, Details, Labor, RangeQuery } from '../domain/contract';
import { medianOf } from '../domain/rules';
import { breakDown, laborIn } from './labor';
import { type Period, periodOf } from './period';
import { jobViews } from './tables';

async function hiringIn({ db, actor }: Context, { holds }: Period): Promise<Omit<Business['totals'], keyof Labor>> {
  const isOwn = eq(jobs.posterId, actor.id);
  const applied = await db
    .select({ applications: countWhere(ne(applications.status, 'withdrawn')) })
    .from(applications)
    .innerJoin(jobs, eq(jobs.id, applications.jobId))
    .where(and(isOwn, holds(applications.createdAt)));
  const hired = await db
    .select({
      hires: countWhere(holds(workRecords.createdAt)),
      // Paying one worker ahead settles nothing with another.
      owedCents: sumOf(sql`greatest(${workRecords.earnedCents} - ${workRecords.paidCents}, 0)`),
    })
    .from(workRecords)
    .where(eq(workRecords.hirerId, actor.id));
  return { jobs: await db.$count(jobs, and(isOwn, holds(jobs.createdAt))), ...theRow(applied), ...theRow(hired) };
}

async function viewsIn({ db, actor }: Context, { from, to }: Period): Promise<number> {
  const rows = await db
    .select({ views: sumOf(jobViews.views) })
    .from(jobViews)
    .innerJoin(jobs, eq(jobs.id, jobViews.jobId))
    .where(and(eq(jobs.posterId, actor.id), between(jobViews.day, from, to)));
  return theRow(rows).views;
}

/** From posting to the hire that took the last opening, among the jobs posted in the period that are full now. */
async function minutesToFill({ db, actor }: Context, { holds }: Period): Promise<number[]> {
  const rows = await db
    .select({ postedAt: jobs.createdAt, filledAt: max(workRecords.createdAt) })
    .from(jobs)
    .innerJoin(workRecords, and(eq(workRecords.jobId, jobs.id), ne(workRecords.status, 'cancelled')))
    .where(and(eq(jobs.posterId, actor.id), gte(jobs.hired, jobs.openings), holds(jobs.createdAt)))
    .groupBy(jobs.id);
  return rows.map(({ postedAt, filledAt }) => (Number(filledAt) - Number(postedAt)) / 60_000);
}

/** What became of the period's hires. */
async function outcomesIn(
  { db, actor }: Context,
  { holds }: Period,
): Promise<Pick<Details, 'noShows' | 'cancellations' | 'repeatHires'>> {
  const earlier = alias(workRecords, 'earlier');
  const wasHiredBefore = exists(
    db
      .select()
      .from(earlier)
      .where(
        and(
          eq(earlier.hirerId, actor.id),
          eq(earlier.workerId, workRecords.workerId),
          ne(earlier.status, 'cancelled'),
          lt(earlier.createdAt, workRecords.createdAt),
        ),
      ),
  );
  const rows = await db
    .select({
      noShows: countWhere(eq(workRecords.isNoShow, true)),
      cancellations: countWhere(and(eq(workRecords.status, 'cancelled'), eq(workRecords.isNoShow, false))),
      repeatHires: countWhere(wasHiredBefore),
    })
    .from(workRecords)
    .where(and(eq(workRecords.hirerId, actor.id), holds(workRecords.createdAt)));
  return theRow(rows);
}

export async function getBusiness(context: Context, query: RangeQuery): Promise<Business> {
  const period = await periodOf(context, query);
  const labor = await laborIn(context, period);
  const free = { ...period, totals: { ...(await hiringIn(context, period)), ...totalOf(labor) } };
  if (!isEntitled(context, context.actor, 'business-analytics')) return { ...free, details: null };

  const fills = await minutesToFill(context, period);
  const details = {
    views: await viewsIn(context, period),
    filledJobs: fills.length,
    medianMinutesToFill: medianOf(fills),
    ...(await outcomesIn(context, period)),
    ...(await breakDown(context, period, labor)),
  };
  return { ...free, details };
}
