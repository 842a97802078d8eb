import type { UserType } from '@/platform/shared/actor';

interface Profile {
  userType: UserType;
  firstName: string;
  lastName: string;
  postalCode: string | null;
  trades: readonly string[];
}

export type ProfileField = 'firstName' | 'lastName' | 'postalCode' | 'trades';

export function missingProfileFields(profile: Profile): ProfileField[] {
  const missing: ProfileField[] = (['firstName', 'lastName', 'postalCode'] as const).filter((field) => !profile[field]);
  return profile.userType === 'worker' && profile.trades.length === 0 ? [...missing, 'trades'] : missing;
}
