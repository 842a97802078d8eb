import { featureName } from '@/platform/shared/feature-name';
import type { jobsContract } from './contract';

export const JOBS = featureName<typeof jobsContract>('jobs');
