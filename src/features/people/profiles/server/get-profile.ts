import { eq } from 'drizzle-orm';
import { users } from '@/features/account/accounts/server/tables';
import type { Reportable } from '@/features/account/safety/server';
import type { Context } from '@/platform/server/context';
import { requireFlag } from '@/platform/server/flags';
import { ROLES, type UserType } from '@/platform/shared/actor';
import { notFound } from '@/platform/shared/errors';
import { phrase } from '@/platform/shared/language';
import type { Profile } from '../domain/profile';
import { profilesText } from '../locales';
import { visibleProfiles } from './present-profile';
import { detailsOf } from './profile-rows';

/** Private, blocked, disabled and unknown all get one answer, so that it tells nothing. */
export async function getProfile(context: Context, id: string, types: readonly UserType[] = ROLES): Promise<Profile> {
  const [profile] = await visibleProfiles(context, [id]);
  if (!profile || !types.includes(profile.userType)) throw notFound(phrase(profilesText, (t) => t.problems.hidden));
  const isVisitor = profile.relation === 'stranger' || profile.relation === 'connection';
  if (isVisitor && profile.userType === 'worker') requireFlag(context.services.settings, 'workerProfiles');
  return profile;
}

/** Also a hidden one: going private or blocking first must not put a person beyond reporting. */
export const reportableProfile: Reportable = async (context, id) => {
  const [user] = await context.db.select().from(users).where(eq(users.id, id));
  if (!user) return undefined;
  const { businessName, bio, skills } = await detailsOf(context, id);
  return {
    authorId: id,
    evidence: [user.name, businessName, bio, skills.join(', ')].filter(Boolean).join('\n'),
    link: `/${user.userType === 'worker' ? 'workers' : 'hirers'}/${id}`,
  };
};
