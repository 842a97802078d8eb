import { featureName } from '@/platform/shared/feature-name';
import type { clientsContract } from './contract';

export const CLIENTS = featureName<typeof clientsContract>('clients');
