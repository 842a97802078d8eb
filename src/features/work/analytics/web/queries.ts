import { apiFor } from '@/platform/web/api/client';
import { type Query, query } from '@/platform/web/api/query';
import type { Business, JobAnalytics, RangeQuery } from '../domain/contract';
import { ANALYTICS } from '../domain/name';

export const analyticsApi = apiFor(ANALYTICS);

// Views send no live event, so both are read again on each visit.

export function businessQuery(range: Partial<RangeQuery>): Query<Business> {
  return { ...query([ANALYTICS, 'business', range], () => analyticsApi.business(range)), staleTime: 0 };
}

export function jobAnalyticsQuery(id: string): Query<JobAnalytics> {
  return { ...query([ANALYTICS, 'job', id], () => analyticsApi.job({ id })), staleTime: 0 };
}
