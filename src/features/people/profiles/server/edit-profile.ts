import { DEFAULT_PRIVACY, type Privacy } from '@/features/account/accounts/domain/privacy';
import { choosePrivacy, updateAccount } from '@/features/account/accounts/server';
import type { Context } from '@/platform/server/context';
import type { UserType } from '@/platform/shared/actor';
import { invalidInput } from '@/platform/shared/errors';
import { phrase } from '@/platform/shared/language';
import type { ProfileChanges } from '../domain/profile';
import { profilesText } from '../locales';
import { changeProfile } from './profile-rows';

const EXPERIENCE = ['bio', 'skills', 'years', 'languages'];
const DETAILS_OF: Partial<Record<UserType, string[]>> = {
  worker: [...EXPERIENCE, 'hourlyRateCents'],
  contractor: [...EXPERIENCE, 'businessName', 'licenseNumber'],
};

export async function editProfile(context: Context, changes: ProfileChanges): Promise<void> {
  const { actor } = context;
  const { firstName, lastName, phone, preferredContactMethod, postalCode, trades, ...details } = changes;
  const misfit = Object.keys(details).find((field) => !DETAILS_OF[actor.userType]?.includes(field));
  if (misfit) throw invalidInput({ [misfit]: phrase(profilesText, (t) => t.problems.notForType) });

  await updateAccount(context, { firstName, lastName, phone, preferredContactMethod, postalCode, trades });
  await changeProfile(context, actor.id, {
    ...details,
    skills: details.skills && [...new Set(details.skills)],
    languages: details.languages && [...new Set(details.languages)],
  });
}

export async function setPrivacy(context: Context, changes: Partial<Privacy>): Promise<Privacy> {
  const { privacy } = await choosePrivacy(context, context.actor.id, changes);
  return { ...DEFAULT_PRIVACY, ...privacy };
}
