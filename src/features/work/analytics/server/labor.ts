import { and, between, eq, sql } from 'drizzle-orm';
import { users } from '@/features/account/accounts/server/tables';
import type { Trade } from '@/features/reference/trades/domain/trades';
import { teamMembers } from '@/features/work/teams/server/tables';
import { totalOf } from '@/features/work/work-records/domain/totals';
import { workDays, workRecords } from '@/features/work/work-records/server/tables';
import type { Context } from '@/platform/server/context';
import { sumOf } from '@/platform/server/database/sums';
import { type DayRange, eachDay } from '@/platform/shared/days';
import { monthOf } from '@/platform/shared/months';
import type { Details, Labor } from '../domain/contract';

type Cell = Labor & { month: string; trade: Trade; workerId: string };

/** One row for each month, trade and worker. Every figure about labor is a sum of these, so they all agree. */
export function laborIn({ db, actor }: Context, { from, to }: DayRange): Promise<Cell[]> {
  const month = sql<string>`to_char(${workDays.day}, 'YYYY-MM')`;
  const trade = sql<Trade>`${workRecords.terms} ->> 'category'`;
  return db
    .select({
      month,
      trade,
      workerId: workRecords.workerId,
      minutes: sumOf(workDays.minutes),
      earnedCents: sumOf(workDays.earnedCents),
      paidCents: sumOf(workDays.paidCents),
    })
    .from(workDays)
    .innerJoin(workRecords, eq(workRecords.id, workDays.recordId))
    .where(and(eq(workRecords.hirerId, actor.id), between(workDays.day, from, to)))
    .groupBy(month, trade, workRecords.workerId);
}

export async function breakDown(
  { db, actor }: Context,
  { from, to }: DayRange,
  cells: Cell[],
): Promise<Pick<Details, 'months' | 'trades' | 'team'>> {
  const where = (field: keyof Cell, value: string): Labor => totalOf(cells.filter((cell) => cell[field] === value));
  const members = await db
    .select({ id: users.id, name: users.name })
    .from(teamMembers)
    .innerJoin(users, eq(users.id, teamMembers.userId))
    .where(eq(teamMembers.teamId, actor.id))
    .orderBy(users.name);
  return {
    months: [...new Set(eachDay(from, to).map(monthOf))].map((month) => ({ month, ...where('month', month) })),
    trades: [...new Set(cells.map(({ trade }) => trade))]
      .map((trade) => ({ trade, ...where('trade', trade) }))
      .toSorted((a, b) => b.earnedCents - a.earnedCents),
    team: members
      .map((member) => ({ ...member, ...where('workerId', member.id) }))
      .toSorted((a, b) => b.minutes - a.minutes),
  };
}
