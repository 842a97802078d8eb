import { eq } from 'drizzle-orm';
import { lockUser } from '@/features/account/accounts/server';
import type { User } from '@/features/account/accounts/server/tables';
import type { Scope } from '@/platform/server/context';
import { defineEvent } from '@/platform/server/events';
import { NO_TRACK_RECORD } from '../domain/track-record';
import { type ProfileRow, profiles } from './tables';

export type Details = Omit<ProfileRow, 'userId'>;

export const NO_DETAILS: Details = {
  bio: null,
  skills: [],
  years: null,
  hourlyRateCents: null,
  languages: [],
  businessName: null,
  licenseNumber: null,
  isAvailable: true,
  weeklyHours: [],
  daysOff: [],
  zones: [],
  ...NO_TRACK_RECORD,
};

export const profileChanged = defineEvent<User>('profile-changed');

export async function detailsOf({ db }: Scope, userId: string): Promise<Details> {
  const [row] = await db.select().from(profiles).where(eq(profiles.userId, userId));
  return row ?? NO_DETAILS;
}

/** Every change to a profile passes here, so that the directory can follow. It stays in this feature. */
export async function changeProfile(scope: Scope, userId: string, changes: Partial<Details>): Promise<void> {
  const user = await lockUser(scope, userId);
  const values = { ...changes, userId };
  await scope.db.insert(profiles).values(values).onConflictDoUpdate({ target: profiles.userId, set: values });
  await profileChanged.emit(scope, user);
}
