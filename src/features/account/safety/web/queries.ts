import { apiFor } from '@/platform/web/api/client';
import { pagedQuery } from '@/platform/web/api/paged-query';
import { SAFETY } from '../domain/name';

export const safetyApi = apiFor(SAFETY);

export const blocksQuery = pagedQuery([SAFETY, 'blocks'], (cursor) => safetyApi.blocks({ cursor }));
