import { expect, test } from 'vitest';
import { clockReading, formatMinutes, parseHours, typedHours } from './typed-hours';

test('hours are read as people type them', () => {
  expect(['8', ' 8.5 ', '8,5', '8:30', '.25', '7:05'].map(parseHours)).toEqual([480, 510, 510, 510, 15, 425]);
  for (const typed of ['8h30', '8.5 hrs', '8 1/2', '8½', '8 H 30 MIN', '8 horas y media', '510 min'])
    expect(parseHours(typed), typed).toBe(510);
  for (const typed of ['', '-2', '8:75', 'eight', '1e1', '8.5.1', '81/2'])
    expect(parseHours(typed), typed).toBeUndefined();
  expect([510, 480, 45].map(formatMinutes)).toEqual(['8 h 30 min', '8 h', '45 min']);
});

test('whatever the app writes, it reads back with no question', () => {
  for (let minutes = 0; minutes <= 1440; minutes++) {
    for (const written of [typedHours(minutes), formatMinutes(minutes)])
      expect([parseHours(written), clockReading(written)], written).toEqual([minutes, undefined]);
  }
});

test('two digits after a point may be minutes, unless they are a usual fraction', () => {
  expect(['7.45', '8,30', '8.15 h'].map(clockReading)).toEqual([465, 510, 495]);
  for (const typed of ['8.5', '8.50', '8.25', '8.75', '8:30']) expect(clockReading(typed), typed).toBeUndefined();
});
