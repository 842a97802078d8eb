import { createRoute, lazyRouteComponent } from '@tanstack/react-router';
import { conversationQuery, inboxQuery, messagesQuery } from '@/features/hiring/messaging/web/queries';
import { queryClient } from '@/platform/web/api/query-client';
import { requireFlag } from '../guard';
import { memberLayout } from './layouts';

const messagesRoute = createRoute({
  getParentRoute: () => memberLayout,
  path: '/messages',
  beforeLoad: () => requireFlag('messaging'),
  component: lazyRouteComponent(() => import('@/features/hiring/messaging/web/messages-page'), 'MessagesPage'),
});

// The parent draws both, so that the inbox keeps its place while the thread beside it changes.
export const messageRoutes = messagesRoute.addChildren([
  createRoute({
    getParentRoute: () => messagesRoute,
    path: '/',
    loader: () => void queryClient.prefetchInfiniteQuery(inboxQuery),
  }),
  createRoute({
    getParentRoute: () => messagesRoute,
    path: '$id',
    loader({ params }) {
      void queryClient.prefetchQuery(conversationQuery(params.id));
      void queryClient.prefetchInfiniteQuery(messagesQuery(params.id));
    },
  }),
]);
