import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cellOf, cellsAround, milesBetween } from './geo';

test('Chicago is about 711 miles from New York', () => {
  expect(milesBetween({ lat: 41.8781, lng: -87.6298 }, { lat: 40.7128, lng: -74.006 })).toBeCloseTo(711, 0);
});

test('the cells around a place hold every point in reach, also across the 180th meridian', () => {
  const between = (min: number, max: number) => fc.integer({ min: min * 100, max: max * 100 }).map((n) => n / 100);
  const longitude = fc.oneof(between(-180, -60), between(170, 180));
  fc.assert(
    fc.property(between(-15, 72), longitude, between(-5, 5), between(-7, 7), (lat, lng, north, east) => {
      const other = { lat: lat + north, lng: ((lng + east + 540) % 360) - 180 };
      expect(cellsAround({ lat, lng }, milesBetween({ lat, lng }, other) + 0.001)).toContain(cellOf(other));
    }),
    { seed: 4, numRuns: 1000 },
  );
});
