import { featureName } from '@/platform/shared/feature-name';
import type { applicationsContract } from './contract';

export const APPLICATIONS = featureName<typeof applicationsContract>('applications');
