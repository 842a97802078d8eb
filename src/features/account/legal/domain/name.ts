import { featureName } from '@/platform/shared/feature-name';
import type { legalContract } from './contract';

export const LEGAL = featureName<typeof legalContract>('legal');
