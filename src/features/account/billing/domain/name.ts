import { featureName } from '@/platform/shared/feature-name';
import type { billingContract } from './contract';

export const BILLING = featureName<typeof billingContract>('billing');
