import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatMinutes, parseHours, typedHours } from './format';
import { totalOf, workDaysOf } from './totals';

const hours = (minutes: number, day = 1) => ({ type: 'hours', date: `2027-03-${10 + day}`, minutes });
const earned = (cents: number, entries) =>
  totalOf(workDaysOf({ rate: { type: 'hourly', cents }, end: null }, entries)).earnedCents;

test('hourly pay is rounded once, half up', () => {
  expect(earned(2500, [hours(510)])).toBe(21_250);
  expect(earned(2500, [hours(20, 1), hours(20, 2), hours(20, 3)])).toBe(2500);
  expect(earned(1825, [hours(30)])).toBe(913);
  expect(earned(1825, [hours(1)])).toBe(30);
});

test('however the same time is split over entries and days, it earns the same', () => {
  const pieces = fc.array(fc.tuple(fc.integer({ min: 1, max: 1440 }), fc.integer({ min: 0, max: 9 })), {
    maxLength: 30,
  });
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 1_000_000_000 }), pieces, (cents, split) => {
      const minutes = BigInt(split.reduce((sum, [piece]) => sum + piece, 0));
      expect(
        earned(
          cents,
          split.map(([piece, day]) => hours(piece, day)),
        ),
      ).toBe(Number((minutes * BigInt(cents) + 30n) / 60n));
    }),
    { seed: 6 },
  );
});

test('hours are read as people type them', () => {
  expect(['8', ' 8.5 ', '8,5', '8:30', '.25', '7:05'].map(parseHours)).toEqual([480, 510, 510, 510, 15, 425]);
  for (const typed of ['', '-2', '8:75', 'eight', '1e1', '8.5.1']) expect(parseHours(typed), typed).toBeUndefined();
  for (let minutes = 0; minutes <= 1440; minutes++) expect(parseHours(typedHours(minutes))).toBe(minutes);
  expect([510, 480, 45].map(formatMinutes)).toEqual(['8 h 30 min', '8 h', '45 min']);
});
