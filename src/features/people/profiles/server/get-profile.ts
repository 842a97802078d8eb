import { requireFlag } from '@/features/account/accounts/server';
import type { Context } from '@/platform/server/context';
import { ROLES, type UserType } from '@/platform/shared/actor';
import { notFound } from '@/platform/shared/errors';
import { phrase } from '@/platform/shared/language';
import type { Profile } from '../domain/profile';
import { profilesText } from '../locales';
import { visibleProfiles } from './present-profile';

/** Private, blocked, disabled and unknown all get one answer, so that it tells nothing. */
export async function getProfile(context: Context, id: string, types: readonly UserType[] = ROLES): Promise<Profile> {
  const [profile] = await visibleProfiles(context, [id]);
  if (!profile || !types.includes(profile.userType)) throw notFound(phrase(profilesText, (t) => t.problems.hidden));
  const isVisitor = profile.relation === 'stranger' || profile.relation === 'connection';
  if (isVisitor && profile.userType === 'worker') requireFlag(context.services.settings, 'workerProfiles');
  return profile;
}
