import type { Page } from '@/platform/shared/schemas';
import { apiFor } from '@/platform/web/api/client';
import { type PagedQuery, pagedQuery } from '@/platform/web/api/paged-query';
import { type Query, query } from '@/platform/web/api/query';
import type { RecordSearch } from '../domain/contract';
import { WORK_RECORDS } from '../domain/name';
import type { RecordSummary, WorkRecord } from '../domain/record';

export const workRecordsApi = apiFor(WORK_RECORDS);

export function recordQuery(id: string): Query<WorkRecord> {
  return query([WORK_RECORDS, 'get', id], () => workRecordsApi.get({ id }));
}

export function ownRecordsQuery(search: Partial<RecordSearch>): PagedQuery<Page<RecordSummary>> {
  return pagedQuery([WORK_RECORDS, 'mine', search], (cursor) => workRecordsApi.mine({ ...search, cursor }));
}
