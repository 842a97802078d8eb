import { featureName } from '@/platform/shared/feature-name';
import type { verificationContract } from './contract';

export const VERIFICATION = featureName<typeof verificationContract>('verification');
