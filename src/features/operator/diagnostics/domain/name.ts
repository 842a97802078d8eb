import { featureName } from '@/platform/shared/feature-name';
import type { diagnosticsContract } from './contract';

export const DIAGNOSTICS = featureName<typeof diagnosticsContract>('diagnostics');
