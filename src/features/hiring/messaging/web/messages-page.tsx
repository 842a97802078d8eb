import { useInfiniteQuery } from '@tanstack/react-query';
import { useParams } from '@tanstack/react-router';
import { clsx } from 'clsx';
import { MessagesSquare } from 'lucide-react';
import type { ReactNode } from 'react';
import { itemsOf } from '@/platform/web/api/paged-query';
import { useText } from '@/platform/web/language';
import { usePageTitle } from '@/platform/web/ui/page';
import { useMediaQuery, WIDE_SCREEN } from '@/platform/web/use-media-query';
import { messagingText } from '../locales';
import { Inbox } from './inbox';
import { inboxQuery } from './queries';
import { Thread } from './thread/thread';

/** A phone shows the inbox or a thread, and a wide screen both. Each scrolls by itself, so the composer stays put. */
export function MessagesPage(): ReactNode {
  const t = useText(messagingText);
  const { id } = useParams({ strict: false });
  const isWide = useMediaQuery(WIDE_SCREEN);
  const showsInbox = isWide || !id;
  const { data } = useInfiniteQuery({ ...inboxQuery, enabled: showsInbox });
  const isEmpty = data !== undefined && itemsOf(data).length === 0;
  const showsThread = Boolean(id) || (isWide && !isEmpty);
  usePageTitle(t.title);
  return (
    <div data-fills-screen className="relative -mb-4 min-h-80 grow lg:mb-0">
      <div className="absolute inset-0 mx-auto flex max-w-6xl lg:gap-5 lg:px-4 lg:py-6">
        {!showsInbox && <h1 className="sr-only">{t.title}</h1>}
        {showsInbox && (
          <div
            className={clsx(
              'relative flex w-full flex-col gap-4 overflow-y-auto px-4 py-5 lg:p-0',
              showsThread && 'lg:w-88 lg:shrink-0',
            )}
          >
            <h1 className="text-2xl lg:text-3xl">{t.title}</h1>
            <Inbox />
          </div>
        )}
        {showsThread && (
          <div className={clsx('flex min-w-0 grow flex-col', isWide && 'card overflow-hidden')}>
            {id ? (
              <Thread key={id} id={id} />
            ) : (
              <p className="m-auto flex flex-col items-center gap-3 text-muted">
                <MessagesSquare className="size-10" />
                {t.inbox.choose}
              </p>
            )}
          </div>
        )}
      </div>
    </div>
  );
}
