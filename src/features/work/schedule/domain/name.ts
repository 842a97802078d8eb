import { featureName } from '@/platform/shared/feature-name';
import type { scheduleContract } from './contract';

export const SCHEDULE = featureName<typeof scheduleContract>('schedule');
