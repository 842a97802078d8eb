import { featureName } from '@/platform/shared/feature-name';
import type { adminContract } from './contract';

export const ADMIN = featureName<typeof adminContract>('admin');
