import { createRoute, lazyRouteComponent } from '@tanstack/react-router';
import { recordQuery } from '@/features/work/work-records/web/queries';
import { queryClient } from '@/platform/web/api/query-client';
import { textParams } from '@/platform/web/search-params';
import { memberLayout } from './layouts';

export const workRoutes = [
  createRoute({
    getParentRoute: () => memberLayout,
    path: '/records',
    validateSearch: textParams('status'),
    component: lazyRouteComponent(() => import('@/features/work/work-records/web/records-page'), 'RecordsPage'),
  }),
  createRoute({
    getParentRoute: () => memberLayout,
    path: '/records/$id/print',
    component: lazyRouteComponent(() => import('@/features/work/work-records/web/print/print-page'), 'PrintPage'),
  }),
  createRoute({
    getParentRoute: () => memberLayout,
    path: '/records/$id',
    loader: ({ params }) => void queryClient.prefetchQuery(recordQuery(params.id)),
    component: lazyRouteComponent(() => import('../pages/record-page'), 'RecordPage'),
  }),
] as const;
