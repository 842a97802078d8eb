import { refusalsIn } from '@/platform/shared/errors';
import { onboardingText } from '../locales';

export const refused = refusalsIn(onboardingText, (t) => t.refusals);
export const notMember = refusalsIn(onboardingText, (t) => t.membershipRefusals, {
  'profile-incomplete': 'permission-denied',
  'not-compliant': 'permission-denied',
});
