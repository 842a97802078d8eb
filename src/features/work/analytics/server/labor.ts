import { eq } from 'drizzle-orm';
import { users } from '@/features/account/accounts/server/tables';
import { teamMembers } from '@/features/work/teams/server/tables';
import type { MonthOfLabor } from '@/features/work/work-records/server';
import type { Context } from '@/platform/server/context';
import { type DayRange, eachDay } from '@/platform/shared/days';
import { monthOf } from '@/platform/shared/months';
import type { Details, Labor } from '../domain/contract';

/** Every figure about labor is a sum of the same cells, so they all agree. */
export function totalOf(cells: Labor[]): Labor {
  const sum = (field: keyof Labor): number => cells.reduce((total, cell) => total + cell[field], 0);
  return {
    minutes: sum('minutes'),
    earnedCents: sum('earnedCents'),
    expenseCents: sum('expenseCents'),
    paidCents: sum('paidCents'),
  };
}

export async function breakDown(
  { db, actor }: Context,
  { from, to }: DayRange,
  cells: MonthOfLabor[],
): Promise<Pick<Details, 'months' | 'trades' | 'team'>> {
  const where = (field: keyof MonthOfLabor, value: string): Labor =>
    totalOf(cells.filter((cell) => cell[field] === value));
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
