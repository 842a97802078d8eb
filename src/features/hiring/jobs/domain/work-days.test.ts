import { expect, test } from 'vitest';
import { formatWhen } from './format';
import { allWorkDays, firstWorkDay, lastWorkDay, tidied, withDayMoved, workDaysIn } from './work-days';

const MONDAY = '2027-03-15';
const WORK_WEEK = ['mon', 'tue', 'wed', 'thu', 'fri'];
const from = (date: string, more = {}) => ({ type: 'dated', date, days: 1, ...more });
const short = (days: string[]) => days.map((day) => day.slice(5)).join(' ');
const spring = (when) => short(workDaysIn(when, { from: '2027-03-01', to: '2027-06-30' }));

test('ten days from a Monday end on the second Friday without weekends, and on Wednesday with them', () => {
  expect(lastWorkDay(from(MONDAY, { days: 10, weekdays: WORK_WEEK }))).toBe('2027-03-26');
  expect(lastWorkDay(from(MONDAY, { days: 10 }))).toBe('2027-03-24');
});

test.each([
  [from('2027-06-08', { days: null, every: 'week' }), '06-08 06-15 06-22 06-29'],
  [from('2027-05-11', { days: null, every: 'two-weeks' }), '05-11 05-25 06-08 06-22'],
  [
    from('2027-03-17', { days: null, every: 'two-weeks', weekdays: ['mon', 'wed'], until: '2027-04-12' }),
    '03-17 03-29 03-31 04-12',
  ],
  [from('2027-03-09', { days: null, every: 'month' }), '03-09 04-13 05-11 06-08'],
  [from('2027-03-30', { days: 3, every: 'month' }), '03-30 04-27 05-25'],
  [from('2020-01-07', { days: null, every: 'month' }), '03-02 04-06 05-04 06-01'],
])('%j falls on %s', (when, days) => {
  expect(spring(when)).toBe(days);
});

test('one day is moved or skipped, in a counted run and in one with no end', () => {
  const week = from(MONDAY, { days: 5, time: '07:00' });
  const rained = withDayMoved(week, { from: MONDAY, to: '2027-03-20' });
  expect(short(allWorkDays(rained))).toBe('03-16 03-17 03-18 03-19 03-20');
  expect(rained).toMatchObject({ date: '2027-03-16', days: 5, time: '07:00' });
  expect(withDayMoved(from(MONDAY), { from: MONDAY, to: null })).toEqual({ type: 'flexible' });

  const weekly = withDayMoved(from('2027-06-08', { days: null, every: 'week' }), {
    from: '2027-06-08',
    to: '2027-06-10',
  });
  expect([firstWorkDay(weekly), spring(weekly)]).toEqual(['2027-06-10', '06-10 06-15 06-22 06-29']);
  expect(spring(withDayMoved(weekly, { from: '2027-06-10', to: '2027-06-08' }))).toBe('06-08 06-15 06-22 06-29');
});

test('what is stored starts on its first work day, and a run with none is refused', () => {
  expect(tidied(from('2027-03-13', { days: 2, weekdays: WORK_WEEK })).date).toBe(MONDAY);
  expect(tidied(from(MONDAY, { dates: ['2027-04-02', '2027-04-01', '2027-04-02'] }))).toMatchObject({
    date: '2027-04-01',
    days: 2,
  });
  expect(tidied(from(MONDAY, { until: '2027-03-14' }))).toBeUndefined();
});

test.each([
  [from(MONDAY, { days: 10, weekdays: WORK_WEEK }), 'Mon, Mar 15 · 10 days · Mon–Fri'],
  [from(MONDAY, { time: '22:00', minutes: 480 }), 'Mon, Mar 15 · 10:00 PM – 6:00 AM'],
  [from(MONDAY, { days: null, every: 'two-weeks' }), 'Mon every two weeks · from Mon, Mar 15'],
])('%j reads "%s"', (when, words) => {
  expect(formatWhen(when, 'en').replace(/\s/g, ' ')).toBe(words);
});
