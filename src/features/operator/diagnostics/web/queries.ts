import { apiFor } from '@/platform/web/api/client';
import { query } from '@/platform/web/api/query';
import type { diagnosticsContract } from '../domain/contract';

export const diagnosticsApi = apiFor<typeof diagnosticsContract>('diagnostics');

export const diagnosticsQuery = query(['diagnostics', 'get'], () => diagnosticsApi.get());
