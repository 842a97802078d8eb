import { requireEntitlement } from '@/features/account/billing/server';
import { tradesText } from '@/features/reference/trades/locales';
import type { Context } from '@/platform/server/context';
import { type CsvRow, csvFile } from '@/platform/server/csv';
import type { Labor, RangeQuery } from '../domain/contract';
import { analyticsText } from '../locales';
import { getBusiness } from './business-analytics';

type Row = CsvRow<keyof typeof analyticsText.en.columns>;

const inHours = (minutes: number): number => Number((minutes / 60).toFixed(2));

function laborRow(section: string, item: string, { minutes, earnedCents, paidCents }: Labor): Row {
  return { section, item, hours: inHours(minutes), cost: earnedCents / 100, paid: paidCents / 100 };
}

/** One table, in which the first column says what part of the page a row comes from. */
export async function exportAnalytics(context: Context, query: RangeQuery): Promise<File> {
  requireEntitlement(context, 'business-analytics');
  const t = analyticsText[context.language];
  const { from, to, totals, details } = await getBusiness(context, query);
  const { months = [], trades = [], team = [], medianMinutesToFill: toFill = null } = details ?? {};
  const counts = { ...totals, ...details };
  const counted = [
    'jobs',
    'views',
    'applications',
    'hires',
    'filledJobs',
    'repeatHires',
    'cancellations',
    'noShows',
  ] as const;

  const unusual = [
    [t.figures.expenses, totals.expenseCents],
    [t.figures.ahead, totals.aheadCents],
  ] as const;

  return csvFile(`${t.fileName}-${from}-${to}`, t.columns, [
    laborRow(t.totals, t.figures.cost, totals),
    { section: t.totals, item: t.figures.owed, cost: totals.owedCents / 100 },
    ...unusual.flatMap(([item, cents]) => (cents ? { section: t.totals, item, cost: cents / 100 } : [])),
    ...counted.map((name) => ({ section: t.totals, item: t.figures[name], count: counts[name] })),
    { section: t.totals, item: t.figures.timeToFill, hours: toFill === null ? null : inHours(toFill) },
    ...months.map((row) => laborRow(t.byMonth, row.month, row)),
    ...trades.map((row) => laborRow(t.byTrade, tradesText[context.language][row.trade], row)),
    ...team.map((row) => laborRow(t.teamHours, row.name, row)),
  ]);
}
