import { CircleAlert, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { toFailure } from '../api/failure';
import { useText } from '../language';
import { uiText } from '../locales';
import { Button } from './button';
import { Callout } from './callout';

interface ErrorDisplayProps {
  error?: unknown;
  message?: string;
  /** What the screen was trying to do. It leads when the server, and not the request, is at fault. */
  failed?: string;
  severity?: 'error' | 'warning';
  onRetry?(): void;
  onDismiss?(): void;
}

export function ErrorDisplay({
  error,
  message,
  failed,
  severity = 'error',
  onRetry,
  onDismiss,
}: ErrorDisplayProps): ReactNode {
  const t = useText(uiText);
  const failure = error ? toFailure(error) : undefined;
  const lead = message ?? (failure?.isWorthRetrying ? failed : undefined);
  const isError = severity === 'error';
  return (
    <Callout
      role="alert"
      tone={isError ? 'danger' : 'warning'}
      icon={isError ? CircleAlert : TriangleAlert}
      title={lead ?? failure?.message ?? t.somethingWrong}
      detail={failure?.action}
    >
      {onRetry && (
        <Button variant="secondary" onClick={() => onRetry()}>
          {t.tryAgain}
        </Button>
      )}
      {onDismiss && (
        <Button variant="secondary" onClick={onDismiss}>
          {t.dismiss}
        </Button>
      )}
    </Callout>
  );
}
