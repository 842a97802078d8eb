import { invalidInput } from '@/platform/shared/errors';
import { phrase } from '@/platform/shared/language';
import { wordsOf } from '@/platform/shared/words';
import type { Place } from '../domain/contract';
import { milesBetween, type Point } from '../domain/geo';
import { ZIP_PATTERN } from '../domain/postal-code';
import { placesText } from '../locales';
import { readZips, type Zip } from './zip-data';

export interface Locality extends Point {
  postalCode: string;
  city: string;
  state: string;
  timeZone: string;
}

interface Gazetteer {
  zips: Map<string, Zip>;
  /** By city name, then by state. */
  cities: Map<string, Zip[]>;
}

const SPELLINGS: Record<string, string> = { st: 'saint', ft: 'fort', mt: 'mount' };
const NICKNAMES = new Map([
  ['nyc', 'newyork'],
  ['newyorkcity', 'newyork'],
]);
/** Alone, or as in "Chicago, IL 60629". */
const ZIP_AT_END = /\b(\d{5})(?:[- ]?\d{4})?$/;

let loaded: Gazetteer | undefined;

function gazetteer(): Gazetteer {
  if (loaded) return loaded;
  loaded = { zips: new Map(readZips().map((zip) => [zip.postalCode, zip])), cities: new Map() };
  for (const zip of loaded.zips.values()) {
    const name = keyOf(wordsOf(zip.city));
    const namesakes = loaded.cities.get(name);
    if (namesakes) namesakes.push(zip);
    else loaded.cities.set(name, [zip]);
  }
  return loaded;
}

function keyOf(words: string[]): string {
  const key = words.map((word) => SPELLINGS[word] ?? word).join('');
  return NICKNAMES.get(key) ?? key;
}

/** Where a ZIP is. An unknown one is refused by name, beside `field`. */
export function localityOf(postalCode: string, field = 'postalCode'): Locality {
  const zip = gazetteer().zips.get(postalCode);
  if (!zip) throw invalidInput({ [field]: phrase(placesText, (t) => t.unknownZip(postalCode)) });
  const { city, state, lat, lng, timeZone } = zip;
  return { postalCode, city, state, lat, lng, timeZone };
}

/** Gives a name to a point chosen on a map. */
export function nearestTown(point: Point): Zip {
  const measured = [...gazetteer().zips.values()].map((zip) => ({ zip, miles: milesBetween(point, zip) }));
  return measured.reduce((nearest, next) => (next.miles < nearest.miles ? next : nearest)).zip;
}

export function findPlaces(typed: string): Place[] {
  const text = typed.trim();
  const postalCode = ZIP_AT_END.exec(text)?.[1];
  if (postalCode) {
    const zip = gazetteer().zips.get(postalCode);
    return zip ? [{ location: zip.postalCode, city: zip.city, state: zip.state, lat: zip.lat, lng: zip.lng }] : [];
  }
  // The longest city name wins, so "West New York" is a town and not "West" in New York. A state's code is tried
  // before that, so "Victor, IA" is not Victoria.
  const words = wordsOf(text);
  const lengths = words.map((_, index) => words.length - index);
  for (const length of words.at(-1)?.length === 2 ? [words.length - 1, ...lengths] : lengths) {
    const state = words.slice(length).join('');
    const zips = (gazetteer().cities.get(keyOf(words.slice(0, length))) ?? []).filter(
      (zip) => state === '' || state === zip.state.toLowerCase() || state === wordsOf(zip.stateName).join(''),
    );
    if (zips.length > 0) return citiesOf(zips);
  }
  return [];
}

function citiesOf(zips: Zip[]): Place[] {
  const byState = [...new Set(zips.map(({ state }) => state))].map((state) =>
    zips.filter((zip) => zip.state === state),
  );
  return byState
    .toSorted((a, b) => b.length - a.length)
    .map((group) => {
      const { city, state } = group[0] as Zip;
      return {
        location: `${city}, ${state}`,
        city,
        state,
        lat: median(group.map((zip) => zip.lat)),
        lng: median(group.map((zip) => zip.lng)),
      };
    });
}

function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? 0;
}

/** The one place that a search's `location` names. It never guesses between namesakes. */
export function resolveLocation(typed: string): Place {
  const text = typed.trim();
  const [first, ...others] = findPlaces(text);
  if (first && others.length === 0) return first;

  const examples = [first, ...others]
    .slice(0, 3)
    .map((place) => place?.location)
    .join('; ');
  const location = phrase(placesText, (t) => {
    if (first) return t.severalPlaces(examples);
    return ZIP_PATTERN.test(text) ? t.unknownZip(text) : t.unknownPlace(text);
  });
  throw invalidInput({ location });
}
