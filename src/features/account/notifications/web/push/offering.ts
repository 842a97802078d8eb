import { recall, remember } from '@/platform/web/device-storage';
import { createStore } from '@/platform/web/store';

/** The user to whom push and email are on offer now. */
export const offeredTo = createStore<string | null>(null);

/** Call right after a post or an application. A person is asked once on a device. */
export function offerNotifications(userId: string): void {
  const key = `trabajos-offered-${userId}`;
  if (recall(key)) return;
  remember(key, 'yes');
  offeredTo.set(userId);
}
