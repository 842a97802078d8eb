import type { ReactNode } from 'react';
import { useFlag } from '@/features/account/accounts/web';
import { Bell } from '@/features/account/notifications/web/bell';
import { useHasBell } from '@/features/account/notifications/web/unread';
import { useReadOnArrival } from '@/features/account/notifications/web/use-read-on-arrival';
import { MessagesLink } from '@/features/hiring/messaging/web/messages-link';

export function Alerts(): ReactNode {
  const hasBell = useHasBell();
  useReadOnArrival();
  return (
    <>
      {useFlag('messaging') && <MessagesLink />}
      {hasBell && <Bell />}
    </>
  );
}
