import { getUser } from '@/features/account/accounts/server';
import { isEntitled, requireEntitlement } from '@/features/account/billing/server';
import { DEFAULT_RADIUS_MILES, milesBetween } from '@/features/reference/places/domain/geo';
import { nearestTown } from '@/features/reference/places/server';
import type { Context } from '@/platform/server/context';
import { invalidInput } from '@/platform/shared/errors';
import { phrase } from '@/platform/shared/language';
import type { WorkArea } from '../domain/contract';
import type { Zone, ZoneInput } from '../domain/profile';
import { profilesText } from '../locales';
import { changeProfile, detailsOf } from './profile-rows';

export async function getWorkArea(context: Context): Promise<WorkArea> {
  const user = await getUser(context, context.actor.id);
  const { lat, lng, city, state } = user;
  const { zones } = await detailsOf(context, user.id);
  return {
    home: lat === null || lng === null ? null : { lat, lng, miles: DEFAULT_RADIUS_MILES, place: `${city}, ${state}` },
    zones,
    areZonesInForce: zones.length > 0 && isEntitled(context, user, 'work-zone'),
  };
}

export async function setZones(context: Context, zones: ZoneInput[]): Promise<void> {
  const { zones: before } = await detailsOf(context, context.actor.id);
  const isKept = (zone: ZoneInput): boolean =>
    before.some(({ lat, lng, miles }) => lat === zone.lat && lng === zone.lng && miles === zone.miles);
  // Removing a zone needs no plan.
  if (!zones.every(isKept)) requireEntitlement(context, 'work-zone');
  await changeProfile(context, context.actor.id, { zones: zones.map(named) });
}

function named(zone: ZoneInput): Zone {
  const town = nearestTown(zone);
  if (milesBetween(zone, town) > zone.miles + DEFAULT_RADIUS_MILES) {
    throw invalidInput({ zones: phrase(profilesText, (t) => t.problems.zoneOffMap) });
  }
  return { ...zone, place: `${town.city}, ${town.state}` };
}
