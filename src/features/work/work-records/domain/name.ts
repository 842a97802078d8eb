import { featureName } from '@/platform/shared/feature-name';
import type { workRecordsContract } from './contract';

export const WORK_RECORDS = featureName<typeof workRecordsContract>('workRecords');
