import { me } from '@/features/account/accounts/domain/contract';
import { route } from '@/platform/shared/route';

export const onboardingContract = {
  complete: route('POST /me/onboarding/complete', 'Finish onboarding and start the trial', {
    access: 'signed-in',
  }).output(me),
};
