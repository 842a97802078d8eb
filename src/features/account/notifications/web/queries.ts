import type { Page } from '@/platform/shared/schemas';
import { apiFor } from '@/platform/web/api/client';
import { type PagedQuery, pagedQuery } from '@/platform/web/api/paged-query';
import type { Notification, NotificationQuery } from '../domain/contract';
import { NOTIFICATIONS } from '../domain/name';

export const notificationsApi = apiFor(NOTIFICATIONS);

export function notificationsQuery(filter: NotificationQuery['filter']): PagedQuery<Page<Notification>> {
  return {
    ...pagedQuery([NOTIFICATIONS, 'list', filter], (cursor) => notificationsApi.list({ filter, cursor })),
    staleTime: 0,
  };
}
