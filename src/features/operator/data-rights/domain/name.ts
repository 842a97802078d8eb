import { featureName } from '@/platform/shared/feature-name';
import type { dataRightsContract } from './contract';

export const DATA_RIGHTS = featureName<typeof dataRightsContract>('dataRights');
