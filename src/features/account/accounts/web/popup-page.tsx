import { useSearch } from '@tanstack/react-router';
import { type ReactNode, useEffect } from 'react';
import { useText } from '@/platform/web/language';
import { localPath } from '@/platform/web/search-params';
import { Page } from '@/platform/web/ui/page';
import { Skeleton } from '@/platform/web/ui/skeleton';
import { securityText } from '../locales/security';
import { openPopupChannel } from './popup-channel';

const CLOSING_MS = 500;

/** The last page that a sign-in popup shows. */
export function PopupPage(): ReactNode {
  const next = localPath(useSearch({ from: '/public/login/popup' }).next);

  useEffect(() => {
    openPopupChannel().postMessage(next);
    window.close();
    // Some browsers open a "popup" in place of the page and will not close it. The sign-in then goes on here.
    const goOn = setTimeout(() => location.replace(next), CLOSING_MS);
    return () => clearTimeout(goOn);
  }, [next]);

  return (
    <Page title={useText(securityText).social.finishing} width="narrow">
      <Skeleton rows={1} />
    </Page>
  );
}
