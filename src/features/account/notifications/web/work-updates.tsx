import { useQuery } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { useText } from '@/platform/web/language';
import { notificationsText } from '../locales';
import { NotificationItem } from './notification-item';
import { isAboutWork, unreadQuery, useUnreadCounts } from './unread';

/** Heads the page whose tab has a count, and says what the count is about. */
export function WorkUpdates(): ReactNode {
  const t = useText(notificationsText);
  const { work } = useUnreadCounts();
  const newest = useQuery(unreadQuery).data?.newest.find(isAboutWork);
  const others = newest ? work - 1 : work;
  if (work === 0) return null;
  return (
    <section aria-label={t.updates} className="card divide-y divide-line overflow-hidden">
      {newest && <NotificationItem key={newest.id} notification={newest} />}
      {others > 0 && (
        <Link
          to="/notifications"
          search={{ filter: 'unread' }}
          className="link block p-3 text-center -outline-offset-2"
        >
          {t.more(others)}
        </Link>
      )}
    </section>
  );
}
