import { useQuery } from '@tanstack/react-query';
import type { Topic } from '@/features/account/accounts/domain/notification-preferences';
import { useMe } from '@/features/account/accounts/web';
import { query } from '@/platform/web/api/query';
import type { Notification } from '../domain/contract';
import { NOTIFICATIONS } from '../domain/name';
import { notificationsApi } from './queries';

export const unreadQuery = query([NOTIFICATIONS, 'unread'], () => notificationsApi.unread());

/** What the My Apps and My Posts tabs count: everything about getting hired, hiring and getting paid. */
const WORK_TOPICS: readonly string[] = [
  'jobApplications',
  'proposalUpdates',
  'jobStatusChanges',
  'payments',
] satisfies Topic[];

export function isAboutWork({ topic }: Pick<Notification, 'topic'>): boolean {
  return WORK_TOPICS.includes(topic);
}

export function useUnreadCounts(): { all: number; work: number } {
  const byTopic = useQuery(unreadQuery).data?.byTopic ?? {};
  const counts = { all: 0, work: 0 };
  for (const [topic, count] of Object.entries(byTopic)) {
    counts.all += count;
    if (isAboutWork({ topic })) counts.work += count;
  }
  return counts;
}

export function useHasBell(): boolean {
  const { isPro, isTrialing } = useMe();
  return isPro || isTrialing;
}
