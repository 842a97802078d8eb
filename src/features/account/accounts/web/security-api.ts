import { apiFor } from '@/platform/web/api/client';
import { query } from '@/platform/web/api/query';
import { SECURITY } from '../domain/name';

export const securityApi = apiFor(SECURITY);

// Someone who comes here after an alert must see the device that it named.
export const securityQuery = { ...query([SECURITY], () => securityApi.overview()), staleTime: 0 };
