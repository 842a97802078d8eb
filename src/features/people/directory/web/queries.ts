import { apiFor } from '@/platform/web/api/client';
import { type PagedQuery, pagedQuery } from '@/platform/web/api/paged-query';
import type { DirectoryPage, directoryContract } from '../domain/contract';
import type { Filters } from './filters';

const directoryApi = apiFor<typeof directoryContract>('directory');

export function directoryQuery(search: Partial<Filters> & { limit?: number }): PagedQuery<DirectoryPage> {
  return pagedQuery(['directory', search], (cursor) => directoryApi.search({ ...search, cursor }));
}
