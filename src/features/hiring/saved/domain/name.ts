import { featureName } from '@/platform/shared/feature-name';
import type { savedContract } from './contract';

export const SAVED = featureName<typeof savedContract>('saved');
