import { apiFor } from '@/platform/web/api/client';
import { type PagedQuery, pagedQuery } from '@/platform/web/api/paged-query';
import type { DirectoryPage } from '../domain/contract';
import { DIRECTORY } from '../domain/name';
import type { Filters } from './filters';

const directoryApi = apiFor(DIRECTORY);

export function directoryQuery(search: Partial<Filters> & { limit?: number }): PagedQuery<DirectoryPage> {
  return pagedQuery([DIRECTORY, search], (cursor) => directoryApi.search({ ...search, cursor }));
}
