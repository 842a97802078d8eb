import { getMe } from '@/features/account/accounts/server';
import type { Feature } from '@/platform/server/feature';
import { routesFor } from '@/platform/server/http/routes';
import { onboardingContract } from '../domain/contract';
import { ONBOARDING } from '../domain/name';
import { completeOnboarding } from './complete-onboarding';

export const onboardingFeature: Feature = {
  name: ONBOARDING,
  routes: {
    complete: routesFor(onboardingContract).complete.handler(async ({ context }) => {
      await completeOnboarding(context);
      return getMe(context);
    }),
  },
};
