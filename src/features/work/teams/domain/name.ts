import { featureName } from '@/platform/shared/feature-name';
import type { teamsContract } from './contract';

export const TEAMS = featureName<typeof teamsContract>('teams');
