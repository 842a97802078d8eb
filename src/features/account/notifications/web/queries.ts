import type { Page } from '@/platform/shared/schemas';
import { apiFor } from '@/platform/web/api/client';
import { type PagedQuery, pagedQuery } from '@/platform/web/api/paged-query';
import type { Notification, NotificationQuery, notificationsContract } from '../domain/contract';

export const notificationsApi = apiFor<typeof notificationsContract>('notifications');

export function notificationsQuery(filter: NotificationQuery['filter']): PagedQuery<Page<Notification>> {
  return {
    ...pagedQuery(['notifications', 'list', filter], (cursor) => notificationsApi.list({ filter, cursor })),
    staleTime: 0,
  };
}
