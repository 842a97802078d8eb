import { apiFor } from '@/platform/web/api/client';
import { type Query, query } from '@/platform/web/api/query';
import type { analyticsContract, Business, JobAnalytics, RangeQuery } from '../domain/contract';

export const analyticsApi = apiFor<typeof analyticsContract>('analytics');

// Views send no live event, so both are read again on each visit.

export function businessQuery(range: Partial<RangeQuery>): Query<Business> {
  return { ...query(['analytics', 'business', range], () => analyticsApi.business(range)), staleTime: 0 };
}

export function jobAnalyticsQuery(id: string): Query<JobAnalytics> {
  return { ...query(['analytics', 'job', id], () => analyticsApi.job({ id })), staleTime: 0 };
}
