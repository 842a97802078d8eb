import { featureName } from '@/platform/shared/feature-name';
import type { reviewsContract } from './contract';

export const REVIEWS = featureName<typeof reviewsContract>('reviews');
