import { featureName } from '@/platform/shared/feature-name';
import type { messagingContract } from './contract';

export const MESSAGING = featureName<typeof messagingContract>('messaging');
