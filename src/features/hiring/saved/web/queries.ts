import { apiFor } from '@/platform/web/api/client';
import { pagedQuery } from '@/platform/web/api/paged-query';
import { query } from '@/platform/web/api/query';
import type { savedContract } from '../domain/contract';

export const savedApi = apiFor<typeof savedContract>('saved');

export const savedIdsQuery = query(['saved', 'ids'], async () => (await savedApi.ids()).ids);

export const savedJobsQuery = pagedQuery(['saved', 'jobs'], (cursor) => savedApi.jobs({ cursor }));
export const savedWorkersQuery = pagedQuery(['saved', 'workers'], (cursor) => savedApi.workers({ cursor }));
