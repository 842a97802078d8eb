import { featureName } from '@/platform/shared/feature-name';
import type { searchContract } from './contract';

export const SEARCH = featureName<typeof searchContract>('search');
