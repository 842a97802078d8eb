import { z } from 'zod';
import { rate } from '@/features/hiring/applications/domain/contract';
import { job } from '@/features/hiring/jobs/domain/job';
import type { OvertimeRule } from '@/features/hiring/jobs/domain/overtime';
import { dayList } from '@/features/hiring/jobs/domain/when';
import { onDays, withDayMoved } from '@/features/hiring/jobs/domain/work-days';
import { WEEKDAYS } from '@/platform/shared/days';
import { day } from '@/platform/shared/schemas';

export const terms = job
  .pick({
    title: true,
    description: true,
    category: true,
    when: true,
    payDay: true,
    payMethod: true,
    overtime: true,
    postalCode: true,
    city: true,
    state: true,
    timeZone: true,
  })
  .extend({ rate, address: z.string().nullable(), weekStartsOn: z.enum(WEEKDAYS) });
export type Terms = z.output<typeof terms>;

/** With a null `to`, the day is skipped. */
export const dayMove = z.object({ from: day, to: day.nullable() });

/** What a change sets, besides a new price in its `cents`. */
export const termChanges = terms
  .omit({ category: true, rate: true })
  .extend({ byCents: z.number(), workDays: dayList, moveDay: dayMove })
  .partial();
export type TermChanges = z.output<typeof termChanges>;

export interface Change {
  date: string;
  cents: number | null;
  changes?: TermChanges | null;
}

/** What one change does to pay. On hourly and daily work it holds from its day. */
export interface PayStep {
  from: string;
  cents?: number;
  byCents?: number;
  overtime?: OvertimeRule;
}

/** From changes in the order in which they were first made. */
export function payStepsOf(changes: Change[]): PayStep[] {
  return changes
    .map(({ date, cents, changes }) => ({
      from: date,
      cents: cents ?? undefined,
      byCents: changes?.byCents,
      overtime: changes?.overtime,
    }))
    .filter(({ cents, byCents, overtime }) => cents || byCents || overtime);
}

/** A fixed price has no days, so all its steps hold. A raise agreed for June outlasts a later deal about May. */
export function payOn(day: string, { rate, overtime }: Terms, steps: PayStep[]): Pick<Terms, 'rate' | 'overtime'> {
  const inForce =
    rate.type === 'fixed'
      ? steps
      : steps.filter(({ from }) => from <= day).toSorted((a, b) => a.from.localeCompare(b.from));
  const cents = inForce.reduce((price, step) => Math.max(0, (step.cents ?? price) + (step.byCents ?? 0)), rate.cents);
  return {
    rate: { type: rate.type, cents },
    overtime: inForce.findLast((step) => step.overtime)?.overtime ?? overtime,
  };
}

/** All but the pay, which depends on the day: see `payOn`. */
export function withChanges(before: Terms, changes: TermChanges | null | undefined): Terms {
  const { byCents: _byCents, overtime: _overtime, workDays, moveDay, ...plain } = changes ?? {};
  const after = { ...before, ...plain };
  if (workDays) after.when = onDays(after.when, workDays);
  if (moveDay) after.when = withDayMoved(after.when, moveDay);
  return after;
}

/** The terms that a change touches, as they stand in `terms`. It is the "before" that is shown beside the change. */
export function touchedBy({ cents, changes }: Change, terms: Terms): Partial<Terms> {
  const { byCents, workDays, moveDay, ...plain } = changes ?? {};
  const fields = [
    ...Object.keys(plain),
    ...(cents || byCents ? ['rate'] : []),
    ...(workDays || moveDay ? ['when'] : []),
  ];
  return Object.fromEntries(Object.entries(terms).filter(([field]) => fields.includes(field)));
}
