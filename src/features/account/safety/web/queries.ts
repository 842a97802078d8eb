import { apiFor } from '@/platform/web/api/client';
import { pagedQuery } from '@/platform/web/api/paged-query';
import type { safetyContract } from '../domain/contract';

export const safetyApi = apiFor<typeof safetyContract>('safety');

export const blocksQuery = pagedQuery(['safety', 'blocks'], (cursor) => safetyApi.blocks({ cursor }));
