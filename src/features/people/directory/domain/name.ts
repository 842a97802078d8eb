import { featureName } from '@/platform/shared/feature-name';
import type { directoryContract } from './contract';

export const DIRECTORY = featureName<typeof directoryContract>('directory');
