import { apiFor } from '@/platform/web/api/client';
import { query } from '@/platform/web/api/query';
import { DIAGNOSTICS } from '../domain/name';

export const diagnosticsApi = apiFor(DIAGNOSTICS);

export const diagnosticsQuery = query([DIAGNOSTICS, 'get'], () => diagnosticsApi.get());
