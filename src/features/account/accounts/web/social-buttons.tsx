import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useText } from '@/platform/web/language';
import { Button } from '@/platform/web/ui/button';
import { ErrorDisplay } from '@/platform/web/ui/error-display';
import { authError, isAuthErrorCode } from '../domain/auth-errors';
import { PROVIDER_NAMES } from '../domain/providers';
import { securityText } from '../locales/security';
import { ProviderMark } from './provider-mark';
import { sessionQuery } from './session';
import { useSocialSignIn } from './use-social-sign-in';

/** `error` is the code that the last try came back with. */
export function SocialButtons({ error }: { error?: string }): ReactNode {
  const t = useText(securityText).social;
  const providers = useQuery(sessionQuery).data?.signInProviders ?? [];
  const { waitingFor, start } = useSocialSignIn();
  return (
    <>
      {error && !waitingFor && <ErrorDisplay error={authError(isAuthErrorCode(error) ? error : 'auth-error')} />}
      {providers.length > 0 && (
        <div className="flex flex-col gap-2">
          {providers.map((provider) => (
            <Button
              key={provider}
              variant="secondary"
              className="min-h-12"
              isBusy={waitingFor === provider}
              onClick={() => start(provider)}
            >
              {waitingFor !== provider && <ProviderMark provider={provider} />}
              {t.continueWith(PROVIDER_NAMES[provider])}
            </Button>
          ))}
          <p className="mt-2 flex items-center gap-3 text-sm text-muted before:h-px before:grow before:bg-line after:h-px after:grow after:bg-line">
            {t.or}
          </p>
        </div>
      )}
    </>
  );
}
