import timeZoneAt from '@photostructure/tz-lookup';
import { milesBetween } from '@/features/reference/places/domain/geo';
import type { Zip } from '@/features/reference/places/server/zip-data';

export type ZipWithoutZone = Omit<Zip, 'timeZone'>;

const MAINLAND = 'New_York|Detroit|Chicago|Menominee|Denver|Boise|Phoenix|Los_Angeles|Indiana|Kentucky|North_Dakota';
const BEYOND = 'Anchorage|Juneau|Sitka|Metlakatla|Yakutat|Nome|Adak|Honolulu|Puerto_Rico|St_Thomas|Guam|Saipan';
const US_ZONE = new RegExp(`/(?:${MAINLAND}|${BEYOND}|Wake|Majuro)(?:/|$)`);

/**
 * The lookup is coarse, and puts some border towns in Canada or Mexico, whose clocks can differ from theirs.
 * Those take the zone of the nearest ZIP in their state that it puts in the US.
 */
export function timeZoneOf(zip: ZipWithoutZone, allZips: ZipWithoutZone[]): string {
  // The lookup says Samoa, which is across the date line, and there is no other ZIP to ask.
  if (zip.state === 'AS') return 'Pacific/Pago_Pago';
  const found = timeZoneAt(zip.lat, zip.lng);
  if (US_ZONE.test(found)) return found;

  const nearestFirst = allZips
    .filter(({ state }) => state === zip.state)
    .toSorted((a, b) => milesBetween(zip, a) - milesBetween(zip, b));
  return nearestFirst.map(({ lat, lng }) => timeZoneAt(lat, lng)).find((zone) => US_ZONE.test(zone)) ?? found;
}
