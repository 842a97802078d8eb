import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatDate, formatDay, formatRelativeDate, formatTimeOfDay, toDate } from './dates';
import { addDays } from './days';
import { dayIn, endOfDayIn, momentIn } from './wall-clock';

// The reader is in Los Angeles: see vitest.config.ts.

test('a date, a timestamp, an ISO string and both kinds of epoch name the same moment', () => {
  const moment = new Date('2027-03-15T12:00:00Z');
  const seconds = moment.getTime() / 1000;
  for (const value of [moment, moment.toISOString(), { seconds }, seconds, seconds * 1000]) {
    expect(toDate(value)).toEqual(moment);
  }
});

test.each([null, undefined, '', 'soon', 'Unit 5', Number.NaN, {}, { seconds: null }, new Date('x')])(
  '%j is no date',
  (value) => {
    expect(formatDate(value, 'en')).toBe('Date unavailable');
    expect(formatRelativeDate(value, 'en')).toBe('Date unavailable');
  },
);

test.each([
  ['2027-03-15T00:05-07:00', 'Today'],
  ['2027-03-14T23:00-07:00', 'Yesterday'],
  ['2027-03-13T23:30-08:00', '2 days ago'],
  ['2027-03-09T01:00-08:00', '6 days ago'],
  ['2027-03-08T23:00-08:00', 'Mar 8, 2027'],
  ['2027-03-17T12:00-07:00', 'Mar 17, 2027'],
])('on the morning after the clocks change, %s is "%s"', (value, text) => {
  expect(formatRelativeDate(value, 'en', new Date('2027-03-15T07:00-07:00'))).toBe(text);
});

test('a day and a time of day are shown as written, west of Greenwich too', () => {
  expect(formatDay('2027-03-15', 'en')).toBe('Mon, Mar 15');
  expect(formatDay('2027-03-15', 'es')).toMatch(/lun.* 15 .*mar/);
  expect(formatDate('2027-03-15', 'en')).toBe('Mar 15, 2027');
  expect(formatTimeOfDay('07:00', 'en')).toMatch(/^7:00\sAM$/);
});

test('07:00 after the clocks change is 07:00 at each site', () => {
  expect(momentIn('America/Chicago', '2027-03-15', '07:00')).toEqual(new Date('2027-03-15T12:00Z'));
  expect(momentIn('America/Phoenix', '2027-03-15', '07:00')).toEqual(new Date('2027-03-15T14:00Z'));
});

test('every moment lies before the end of its own day, and that end begins the next', () => {
  const zones = fc.constantFrom('America/Chicago', 'America/Phoenix', 'America/Adak', 'Pacific/Guam');
  const moments = fc.date({ min: new Date('2026-01-01'), max: new Date('2030-01-01'), noInvalidDate: true });
  fc.assert(
    fc.property(zones, moments, (zone, moment) => {
      const day = dayIn(zone, moment);
      const end = endOfDayIn(zone, day);
      expect(moment < end).toBe(true);
      expect(dayIn(zone, new Date(end.getTime() - 1))).toBe(day);
      expect(dayIn(zone, end)).toBe(addDays(day, 1));
    }),
    { seed: 3, numRuns: 300 },
  );
});
