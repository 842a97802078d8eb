import { featureName } from '@/platform/shared/feature-name';
import type { accountsContract } from './contract';
import type { securityContract } from './security-contract';

export const ACCOUNTS = featureName<typeof accountsContract>('accounts');
export const SECURITY = featureName<typeof securityContract>('security');
