import type { DayRange } from '@/platform/shared/days';
import type { Page } from '@/platform/shared/schemas';
import { apiFor } from '@/platform/web/api/client';
import { type PagedQuery, pagedQuery } from '@/platform/web/api/paged-query';
import { type Query, query } from '@/platform/web/api/query';
import type { RecordSearch } from '../domain/contract';
import type { Entry } from '../domain/entry';
import { WORK_RECORDS } from '../domain/name';
import type { RecordSummary, Week, WorkRecord } from '../domain/record';

export const workRecordsApi = apiFor(WORK_RECORDS);

/** The record's page starts with this many entries, and loads the rest as they are asked for. */
const LATEST_ENTRIES = 8;

export function recordQuery(id: string): Query<WorkRecord> {
  return query([WORK_RECORDS, 'get', id], () => workRecordsApi.get({ id, latestEntries: LATEST_ENTRIES }));
}

export function wholeRecordQuery(id: string): Query<WorkRecord> {
  return query([WORK_RECORDS, 'whole', id], () => workRecordsApi.get({ id }));
}

export function entriesQuery(id: string): PagedQuery<Page<Entry>> {
  return pagedQuery([WORK_RECORDS, 'entries', id], (cursor) => workRecordsApi.entries({ id, cursor }));
}

export function entriesNearQuery(id: string, range: DayRange): Query<Page<Entry>> {
  return query([WORK_RECORDS, 'near', id, range], () => workRecordsApi.entries({ id, ...range, limit: 100 }));
}

export function weekQuery(id: string, date: string): Query<Week> {
  return query([WORK_RECORDS, 'week', id, date], () => workRecordsApi.week({ id, date }));
}

export function ownRecordsQuery(search: Partial<RecordSearch>): PagedQuery<Page<RecordSummary>> {
  return pagedQuery([WORK_RECORDS, 'mine', search], (cursor) => workRecordsApi.mine({ ...search, cursor }));
}
