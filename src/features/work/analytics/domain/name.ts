import { featureName } from '@/platform/shared/feature-name';
import type { analyticsContract } from './contract';

export const ANALYTICS = featureName<typeof analyticsContract>('analytics');
