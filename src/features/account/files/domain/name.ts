import { featureName } from '@/platform/shared/feature-name';
import type { filesContract } from './contract';

export const FILES = featureName<typeof filesContract>('files');
