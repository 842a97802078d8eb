import { useQuery } from '@tanstack/react-query';
import { useNavigate } from '@tanstack/react-router';
import { clsx } from 'clsx';
import { Bell as BellIcon, CheckCheck, List } from 'lucide-react';
import { type ReactNode, useEffect, useId, useRef } from 'react';
import { formatRelativeDate } from '@/platform/shared/dates';
import { query } from '@/platform/web/api/query';
import { useAction } from '@/platform/web/api/use-action';
import { useLanguage, useText } from '@/platform/web/language';
import { ICON_BUTTON } from '@/platform/web/ui/button';
import { Menu, MenuDivider, MenuItem, MenuRow } from '@/platform/web/ui/menu';
import { toast } from '@/platform/web/ui/toast';
import { UnreadCount } from '@/platform/web/ui/unread-count';
import type { Notification } from '../domain/contract';
import { NOTIFICATIONS } from '../domain/name';
import { notificationsText } from '../locales';
import { notificationsApi } from './queries';
import { unreadQuery, useUnreadCounts } from './unread';

const newestQuery = query([NOTIFICATIONS, 'newest'], () => notificationsApi.list({ limit: 10 }));

export function Bell(): ReactNode {
  const t = useText(notificationsText);
  const countId = useId();
  const navigate = useNavigate();
  const { all } = useUnreadCounts();
  const markAllRead = useAction(() => notificationsApi.markAllRead());
  const markRead = useAction((id: string) => notificationsApi.markRead({ id }));
  useToastForNewest();

  function follow({ id, isRead, link }: Notification): void {
    if (!isRead) markRead.run(id);
    if (link) void navigate({ href: link });
  }

  return (
    <Menu
      isWide
      trigger={
        <button type="button" aria-label={t.title} aria-describedby={countId} className={ICON_BUTTON}>
          <BellIcon className="size-6" />
          <UnreadCount id={countId} count={all} className="absolute top-0.5 right-0" />
        </button>
      }
    >
      <MenuItem icon={CheckCheck} isDisabled={all === 0} onSelect={() => markAllRead.run()}>
        {t.markAllRead}
      </MenuItem>
      <MenuItem icon={List} onSelect={() => navigate({ to: '/notifications' })}>
        {t.viewAll}
      </MenuItem>
      <MenuDivider />
      <Newest onSelect={follow} />
    </Menu>
  );
}

/** Loaded only once the menu is open. */
function Newest({ onSelect }: { onSelect(notification: Notification): void }): ReactNode {
  const t = useText(notificationsText);
  const language = useLanguage();
  const { data, error } = useQuery(newestQuery);
  if (!data && error) return <p className="p-4 text-center font-semibold text-danger">{t.loadFailed}</p>;
  if (!data?.items.length) return <p className="p-4 text-center text-muted">{data ? t.empty : t.loading}</p>;
  return data.items.map((notification) => (
    <MenuRow key={notification.id} onSelect={() => onSelect(notification)}>
      <span className={clsx('mx-1.25 size-2.5 shrink-0 rounded-full', notification.isRead ? 'bg-line' : 'bg-accent')} />
      <span className={clsx('min-w-0 py-2 leading-snug', notification.isRead ? 'font-normal' : 'font-semibold')}>
        {!notification.isRead && <span className="sr-only">{t.unread}: </span>}
        {notification.message}
        <span className="block text-sm font-normal text-muted">
          {formatRelativeDate(notification.createdAt, language)}
        </span>
      </span>
    </MenuRow>
  ));
}

function useToastForNewest(): void {
  const unread = useQuery(unreadQuery).data?.newest;
  // By time and not by id: reading the newest one makes an older one the newest unread, and that is no news.
  const knownUntil = useRef<string>(undefined);
  useEffect(() => {
    if (!unread) return;
    const [newest] = unread;
    const known = knownUntil.current;
    knownUntil.current = known ?? newest?.createdAt ?? '';
    if (known === undefined || !newest || newest.createdAt <= known) return;
    knownUntil.current = newest.createdAt;
    const isInOpenThread = newest.topic === 'messages' && newest.link === location.pathname;
    if (!isInOpenThread) toast(newest.message);
  }, [unread]);
}
