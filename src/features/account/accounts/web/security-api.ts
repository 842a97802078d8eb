import { apiFor } from '@/platform/web/api/client';
import { query } from '@/platform/web/api/query';
import type { securityContract } from '../domain/security-contract';

export const securityApi = apiFor<typeof securityContract>('security');

// Someone who comes here after an alert must see the device that it named.
export const securityQuery = { ...query(['security'], () => securityApi.overview()), staleTime: 0 };
