import { featureName } from '@/platform/shared/feature-name';
import type { alertsContract } from './contract';

export const ALERTS = featureName<typeof alertsContract>('alerts');
