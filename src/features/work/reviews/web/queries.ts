import { apiFor } from '@/platform/web/api/client';
import { type PagedQuery, pagedQuery } from '@/platform/web/api/paged-query';
import { type Query, query } from '@/platform/web/api/query';
import type { RecordReviews, ReviewList, reviewsContract } from '../domain/contract';

export const reviewsApi = apiFor<typeof reviewsContract>('reviews');

export function recordReviewsQuery(id: string): Query<RecordReviews> {
  return query(['reviews', 'forRecord', id], () => reviewsApi.forRecord({ id }));
}

export function reviewsAboutQuery(id: string): PagedQuery<ReviewList> {
  return pagedQuery(['reviews', 'about', id], (cursor) => reviewsApi.about({ id, cursor, limit: 10 }));
}
