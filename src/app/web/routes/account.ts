import { createRoute, lazyRouteComponent } from '@tanstack/react-router';
import { textParams } from '@/platform/web/search-params';
import { memberLayout, signedInLayout } from './layouts';

export const onboardingRoute = createRoute({
  getParentRoute: () => signedInLayout,
  path: '/onboarding',
  validateSearch: textParams('redirect', 'as', 'step'),
  component: lazyRouteComponent(() => import('@/features/people/onboarding/web/onboarding-page'), 'OnboardingPage'),
});

export const yourDataRoute = createRoute({
  getParentRoute: () => signedInLayout,
  path: '/your-data',
  component: lazyRouteComponent(() => import('@/features/operator/data-rights/web/your-data'), 'YourDataPage'),
});

export const accountRoutes = [
  createRoute({
    getParentRoute: () => memberLayout,
    path: '/notifications',
    validateSearch: textParams('filter'),
    component: lazyRouteComponent(
      () => import('@/features/account/notifications/web/notifications-page'),
      'NotificationsPage',
    ),
  }),
  createRoute({
    getParentRoute: () => memberLayout,
    path: '/settings',
    component: lazyRouteComponent(() => import('../pages/settings-page'), 'SettingsPage'),
  }),
] as const;
