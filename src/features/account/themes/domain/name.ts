import { featureName } from '@/platform/shared/feature-name';
import type { themesContract } from './contract';

export const THEMES = featureName<typeof themesContract>('themes');
