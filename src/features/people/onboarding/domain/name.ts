import { featureName } from '@/platform/shared/feature-name';
import type { onboardingContract } from './contract';

export const ONBOARDING = featureName<typeof onboardingContract>('onboarding');
