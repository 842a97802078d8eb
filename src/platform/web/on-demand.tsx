import { LoaderCircle } from 'lucide-react';
import { type ComponentType, lazy, type ReactNode, Suspense } from 'react';
import { useText } from './language';
import { uiText } from './locales';
import { Dialog } from './ui/dialog';
import { ErrorDisplay } from './ui/error-display';

type Load<Props> = () => Promise<ComponentType<Props>>;
type Closes = { onClose(): void };

/**
 * A part of a page whose code is fetched when it is first shown, so that the rest does not wait for it. If the code
 * does not arrive, the rest of the page stays.
 */
export function onDemand<Props extends object>(
  load: Load<Props>,
  { waiting, Missing = NotLoaded }: { waiting?: ReactNode; Missing?: ComponentType<Props> } = {},
): (props: Props) => ReactNode {
  const Part = lazy(async () => ({ default: await load().catch(() => Missing) }));
  return (props) => (
    <Suspense fallback={waiting}>
      <Part {...props} />
    </Suspense>
  );
}

/** Shows at once that the tap was taken, which a slow connection would leave in doubt. */
export function dialogOnDemand<Props extends Closes>(load: Load<Props>): (props: Props) => ReactNode {
  const waiting = (
    <div className="pointer-events-none fixed inset-0 z-50 flex animate-late items-center justify-center bg-scrim/60">
      <LoaderCircle className="size-10 animate-spin text-surface" />
    </div>
  );
  return onDemand<Props>(load, { waiting, Missing: DialogNotLoaded });
}

function NotLoaded(): ReactNode {
  // A browser does not fetch a script again once it has failed.
  return <ErrorDisplay severity="warning" message={useText(uiText).partMissing} onRetry={() => location.reload()} />;
}

function DialogNotLoaded({ onClose }: Closes): ReactNode {
  return (
    <Dialog title={useText(uiText).somethingWrong} onClose={onClose}>
      <NotLoaded />
    </Dialog>
  );
}
