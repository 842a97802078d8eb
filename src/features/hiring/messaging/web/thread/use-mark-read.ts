import { useEffect } from 'react';
import { NOTIFICATIONS } from '@/features/account/notifications/domain/name';
import { timesConnected } from '@/platform/web/live/live-updates';
import { refresh } from '@/platform/web/live/refresh';
import type { Conversation } from '../../domain/contract';
import { MESSAGING } from '../../domain/name';
import { messagingApi } from '../queries';

/** Marks what is on screen as read, but not while the tab is hidden: a read mark is a claim that someone saw it. */
export function useMarkRead({ id, unread }: Conversation, through: number | undefined): void {
  useEffect(() => {
    if (unread === 0 || !through) return;
    async function mark(): Promise<void> {
      if (document.hidden) return;
      // A failure leaves the messages unread, and the next connection tries again.
      const reply = await messagingApi.markRead({ id, through }).catch(() => undefined);
      if (reply) refresh([[MESSAGING, 'get', id], [MESSAGING, 'inbox'], [MESSAGING, 'unread'], [NOTIFICATIONS]]);
    }
    void mark();
    addEventListener('visibilitychange', mark);
    const unsubscribe = timesConnected.subscribe(mark);
    return () => {
      removeEventListener('visibilitychange', mark);
      unsubscribe();
    };
  }, [id, unread, through]);
}
