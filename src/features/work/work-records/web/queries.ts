import type { Page } from '@/platform/shared/schemas';
import { apiFor } from '@/platform/web/api/client';
import { type PagedQuery, pagedQuery } from '@/platform/web/api/paged-query';
import { type Query, query } from '@/platform/web/api/query';
import type { RecordSearch, workRecordsContract } from '../domain/contract';
import type { RecordSummary, WorkRecord } from '../domain/record';

export const workRecordsApi = apiFor<typeof workRecordsContract>('workRecords');

export function recordQuery(id: string): Query<WorkRecord> {
  return query(['workRecords', 'get', id], () => workRecordsApi.get({ id }));
}

export function ownRecordsQuery(search: Partial<RecordSearch>): PagedQuery<Page<RecordSummary>> {
  return pagedQuery(['workRecords', 'mine', search], (cursor) => workRecordsApi.mine({ ...search, cursor }));
}
