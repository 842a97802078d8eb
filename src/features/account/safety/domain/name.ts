import { featureName } from '@/platform/shared/feature-name';
import type { safetyContract } from './contract';

export const SAFETY = featureName<typeof safetyContract>('safety');
