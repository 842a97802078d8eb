import { useMutation } from '@tanstack/react-query';
import { Link, useSearch } from '@tanstack/react-router';
import { MailCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { toFailure } from '@/platform/web/api/failure';
import { useText } from '@/platform/web/language';
import { Button, buttonClass } from '@/platform/web/ui/button';
import { Callout } from '@/platform/web/ui/callout';
import { ErrorDisplay } from '@/platform/web/ui/error-display';
import { Page } from '@/platform/web/ui/page';
import { securityText } from '../locales/security';
import { securityApi } from './security-api';

/** It waits for a tap, because some mail scanners run a page's scripts. */
export function VerifyEmailPage(): ReactNode {
  const t = useText(securityText).verify;
  const { token = '' } = useSearch({ from: '/public/verify-email' });
  const { mutate, data, error, isPending } = useMutation({ mutationFn: () => securityApi.verifyEmail({ token }) });

  if (data) {
    return (
      <Page title={t.title} width="narrow">
        <Callout role="status" tone="success" icon={MailCheck} title={t.done} detail={data.email} />
        <Link to="/login" className={buttonClass()}>
          {t.openApp}
        </Link>
      </Page>
    );
  }
  return (
    <Page title={t.title} lead={t.lead} width="narrow">
      {error && <ErrorDisplay error={error} />}
      {error && !toFailure(error).isWorthRetrying ? (
        <Link to="/settings" hash="security" className={buttonClass()}>
          {t.newLink}
        </Link>
      ) : (
        <Button icon={MailCheck} isBusy={isPending} className="min-h-12" onClick={() => mutate()}>
          {t.submit}
        </Button>
      )}
    </Page>
  );
}
