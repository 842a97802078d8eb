import { type ErrorComponentProps, lazyRouteComponent, useRouter } from '@tanstack/react-router';
import { type ReactNode, Suspense } from 'react';
import { Failure } from '@/platform/web/api/failure';
import { ErrorFallback } from '@/platform/web/ui/error-fallback';

const OfflinePage = lazyRouteComponent(() => import('../offline/offline-page'), 'OfflinePage');

export function RouteError({ error }: ErrorComponentProps): ReactNode {
  const { invalidate } = useRouter();
  const isCutOff = !navigator.onLine || (error instanceof Failure && error.type === 'network');
  // Without a service worker, the offline page is as far out of reach as the rest.
  if (isCutOff && navigator.serviceWorker?.controller)
    return (
      <Suspense>
        <OfflinePage />
      </Suspense>
    );
  // A browser does not fetch a script again once it has failed, so anything but a failed request needs a reload.
  return <ErrorFallback error={error} onRetry={() => (error instanceof Failure ? invalidate() : location.reload())} />;
}

// These two stand where no layout has drawn its frame.

export function BareError(props: ErrorComponentProps): ReactNode {
  return (
    <main>
      <RouteError {...props} />
    </main>
  );
}

export function BareOffline(): ReactNode {
  return (
    <main>
      <Suspense>
        <OfflinePage />
      </Suspense>
    </main>
  );
}
