import { featureName } from '@/platform/shared/feature-name';
import type { placesContract } from './contract';

export const PLACES = featureName<typeof placesContract>('places');
