import { featureName } from '@/platform/shared/feature-name';
import type { profilesContract } from './contract';

export const PROFILES = featureName<typeof profilesContract>('profiles');
