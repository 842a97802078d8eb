export interface Point {
  lat: number;
  lng: number;
}

export const DEFAULT_RADIUS_MILES = 25;
export const EARTH_RADIUS_MILES = 3958.8;

const MILES_PER_DEGREE = (EARTH_RADIUS_MILES * Math.PI) / 180;
const CELL_DEGREES = 2;
const COLUMNS = 360 / CELL_DEGREES;

const radians = (degrees: number): number => (degrees * Math.PI) / 180;

export function milesBetween(a: Point, b: Point): number {
  const northSouth = Math.sin(radians(b.lat - a.lat) / 2) ** 2;
  const eastWest = Math.cos(radians(a.lat)) * Math.cos(radians(b.lat)) * Math.sin(radians(b.lng - a.lng) / 2) ** 2;
  return 2 * EARTH_RADIUS_MILES * Math.asin(Math.min(1, Math.sqrt(northSouth + eastWest)));
}

const rowOf = (lat: number): number => Math.floor((lat + 90) / CELL_DEGREES);
const columnOf = (lng: number): number => Math.floor((lng + 180) / CELL_DEGREES);
/** Columns wrap, because the Aleutians reach across the 180th meridian. */
const cellAt = (row: number, column: number): number => row * COLUMNS + ((column + COLUMNS) % COLUMNS);

/** The square of a two-degree grid that holds the point. Indexes start with it, so a search reads only nearby rows. */
export function cellOf({ lat, lng }: Point): number {
  return cellAt(rowOf(lat), columnOf(lng));
}

/** How many degrees a circle may reach from its centre. */
export function reachOf({ lat }: Point, miles: number): { latReach: number; lngReach: number } {
  const latReach = miles / MILES_PER_DEGREE;
  return { latReach, lngReach: latReach / Math.cos(radians(Math.min(85, Math.abs(lat) + latReach))) };
}

/** Every cell that a circle may touch. */
export function cellsAround({ lat, lng }: Point, miles: number): number[] {
  const { latReach, lngReach } = reachOf({ lat, lng }, miles);
  const cells = new Set<number>();
  for (let row = rowOf(lat - latReach); row <= rowOf(lat + latReach); row++) {
    for (let column = columnOf(lng - lngReach); column <= columnOf(lng + lngReach); column++)
      cells.add(cellAt(row, column));
  }
  return [...cells];
}
