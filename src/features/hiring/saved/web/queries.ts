import { apiFor } from '@/platform/web/api/client';
import { pagedQuery } from '@/platform/web/api/paged-query';
import { query } from '@/platform/web/api/query';
import { SAVED } from '../domain/name';

export const savedApi = apiFor(SAVED);

export const savedIdsQuery = query([SAVED, 'ids'], async () => (await savedApi.ids()).ids);

export const savedJobsQuery = pagedQuery([SAVED, 'jobs'], (cursor) => savedApi.jobs({ cursor }));
export const savedWorkersQuery = pagedQuery([SAVED, 'workers'], (cursor) => savedApi.workers({ cursor }));
