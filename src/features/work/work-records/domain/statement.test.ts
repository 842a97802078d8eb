import { naiveTotals } from '@test/harness/naive-pay';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { OVERTIME_RULES } from '@/features/hiring/jobs/domain/overtime';
import { inCents, totalsOf } from './lines';
import { timeLines } from './statement';

const dayAt = (index: number) => `2027-03-${String(index + 1).padStart(2, '0')}`;
/** The minutes of each day, from Monday, March 1. */
const linesOf = (cents: number, overtime: string, days: number[], weekStartsOn = 'mon') =>
  timeLines(
    { rate: { type: 'hourly', cents }, overtime },
    [],
    weekStartsOn,
    new Map(days.flatMap((minutes, index) => (minutes ? [[dayAt(index), minutes]] : []))),
  );
const earned = (...deal) => totalsOf(linesOf(...deal)).earnedCents;
const inMinutes = (hours: number[]) => hours.map((one) => one * 60);

test('hourly pay is rounded once, half up', () => {
  expect(earned(2500, 'none', [510])).toBe(21_250);
  expect(earned(2500, 'none', [20, 20, 20])).toBe(2500);
  expect(earned(1825, 'none', [30])).toBe(913);
  expect(earned(1825, 'none', [1])).toBe(30);
});

test.each([
  ['none', 22, [10, 10, 10, 10, 7], 1034],
  ['weekly', 22, [10, 10, 10, 10, 7], 1111],
  ['daily-8', 20, [9, 9, 9, 9, 9], 950],
  ['daily-8', 20, [10, 10], 440],
  ['daily-12', 20, [13], 270],
  ['california', 20, [13], 320],
  ['california', 20, [4, 4, 4, 4, 4, 4, 10], 800],
  ['california', 20, [0, 4, 4, 4, 4, 4, 4, 4], 560],
])('under %s at $%i, days of %j hours earn $%i', (rule, dollars, hours, expected) => {
  expect(earned(dollars * 100, rule, inMinutes(hours))).toBe(expected * 100);
});

test('the week can start on another day', () => {
  expect(earned(2200, 'weekly', inMinutes([10, 10, 10, 10, 7]), 'wed')).toBe(103_400);
});

test('any month under any rule earns what its minutes do one by one, and its lines add up to that', () => {
  const day = fc.oneof(
    { weight: 1, arbitrary: fc.constant(0) },
    { weight: 9, arbitrary: fc.integer({ min: 1, max: 1440 }) },
  );
  const month = fc.array(day, { maxLength: 28, size: 'max' });
  const rule = fc.constantFrom(...OVERTIME_RULES);
  const holds = fc.property(fc.integer({ min: 1, max: 1_000_000_000 }), rule, month, (cents, overtime, days) => {
    const entries = days.map((minutes, index) => ({ type: 'hours', date: dayAt(index), minutes }));
    const { earnedCents } = naiveTotals({ type: 'hourly', cents, overtime }, entries);
    expect(earned(cents, overtime, days)).toBe(earnedCents);
    expect(inCents(linesOf(cents, overtime, days)).reduce((sum, line) => sum + line.cents, 0)).toBe(earnedCents);
  });
  fc.assert(holds, { seed: 6, numRuns: 300 });
});
