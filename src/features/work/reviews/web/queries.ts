import { apiFor } from '@/platform/web/api/client';
import { type PagedQuery, pagedQuery } from '@/platform/web/api/paged-query';
import { type Query, query } from '@/platform/web/api/query';
import type { RecordReviews, ReviewList } from '../domain/contract';
import { REVIEWS } from '../domain/name';

export const reviewsApi = apiFor(REVIEWS);

export function recordReviewsQuery(id: string): Query<RecordReviews> {
  return query([REVIEWS, 'forRecord', id], () => reviewsApi.forRecord({ id }));
}

export function reviewsAboutQuery(id: string): PagedQuery<ReviewList> {
  return pagedQuery([REVIEWS, 'about', id], (cursor) => reviewsApi.about({ id, cursor, limit: 10 }));
}
