import { expect, test } from 'vitest';
import { readInput } from '@/platform/web/forms/read-input';
import { type When, when } from '../../domain/when';
import { lastWorkDay } from '../../domain/work-days';
import { toWhen, type WhenValues, whenValuesOf } from './when-values';

const MONDAY = { type: 'dated', date: '2027-03-15' } as const;
const REPEATING: When = { ...MONDAY, days: null, every: 'week', skipped: ['2027-03-22'], added: ['2027-03-23'] };

function read(stored: When, typed: Partial<WhenValues> = {}) {
  const reading = readInput({ ...whenValuesOf(stored), ...typed }, when, toWhen);
  return 'input' in reading ? reading.input : Object.keys(reading.problems);
}

test.each<When>([
  { type: 'urgent' },
  { ...MONDAY, days: 1 },
  { ...MONDAY, days: 10, time: null },
  { ...MONDAY, days: 3, minutes: 90 },
  { ...MONDAY, days: 6, weekdays: ['thu', 'mon'], time: '22:00', minutes: 1440 },
  { ...MONDAY, days: 2, dates: ['2027-03-15', '2027-04-01'] },
  { ...MONDAY, days: null, until: '2027-05-01' },
  REPEATING,
])('a form that is left alone gives back %j', (stored) => {
  expect(read(stored)).toStrictEqual(stored);
});

test('days in a row ask about a weekend once they reach one', () => {
  const stored: When = { ...MONDAY, days: 3 };
  expect(read(stored, { days: '5' })).toEqual({ ...MONDAY, days: 5 });
  expect(read(stored, { days: '10' })).toEqual(['when.weekends']);
  const lastDays = (['none', 'saturdays', 'both'] as const).map((weekends) =>
    lastWorkDay(read(stored, { days: '10', weekends }) as When),
  );
  expect(lastDays).toEqual(['2027-03-26', '2027-03-25', '2027-03-24']);
});

test('an end time needs a start, and may be after midnight', () => {
  expect(read(REPEATING, { time: '22:00', endTime: '06:30' })).toEqual({ ...REPEATING, time: '22:00', minutes: 510 });
  expect(read(REPEATING, { endTime: '06:30' })).toEqual(['when.time']);
  expect(read(REPEATING, { time: '06:20', endTime: '06:30' })).toContain('when.endTime');
});

test('a changed pattern keeps its single days unless told not to', () => {
  expect(read(REPEATING, { ends: 'until', until: '2027-06-01' })).toEqual({ ...REPEATING, until: '2027-06-01' });
  expect(read(REPEATING, { keepsExceptions: false })).toEqual({ ...MONDAY, days: null, every: 'week' });
});
