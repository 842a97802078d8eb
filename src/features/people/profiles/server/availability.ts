import { getUser } from '@/features/account/accounts/server';
import { requireEntitlement } from '@/features/account/billing/server';
import type { Context } from '@/platform/server/context';
import { invalidInput } from '@/platform/shared/errors';
import { phrase } from '@/platform/shared/language';
import { dayIn } from '@/platform/shared/wall-clock';

import { inWeekOrder, overlappingSpan } from '../domain/availability';
import type { Availability } from '../domain/profile';
import { profilesText } from '../locales';
import { changeProfile, detailsOf } from './profile-rows';

export function getAvailability(context: Context): Promise<Availability> {
  return detailsOf(context, context.actor.id);
}

export async function setAvailability(context: Context, changes: Partial<Availability>): Promise<void> {
  const { isAvailable, weeklyHours, daysOff } = changes;
  // Emptying the calendar needs no plan.
  if (weeklyHours?.length || daysOff?.length) requireEntitlement(context, 'calendar-availability');
  if (weeklyHours && overlappingSpan(weeklyHours)) {
    throw invalidInput({ weeklyHours: phrase(profilesText, (t) => t.problems.overlap) });
  }

  const { id, timeZone } = await getUser(context, context.actor.id);
  const today = dayIn(timeZone ?? 'UTC', context.now);
  await changeProfile(context, id, {
    isAvailable,
    weeklyHours: weeklyHours && inWeekOrder(weeklyHours),
    daysOff: daysOff && [...new Set(daysOff)].filter((day) => day >= today).sort(),
  });
}
