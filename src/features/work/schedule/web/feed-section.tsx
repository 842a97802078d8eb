import { useQuery } from '@tanstack/react-query';
import { CalendarSync, Link2, Link2Off } from 'lucide-react';
import type { ReactNode } from 'react';
import { LockedFeature } from '@/features/account/billing/web';
import { useAction } from '@/platform/web/api/use-action';
import { useText } from '@/platform/web/language';
import { Button, buttonClass } from '@/platform/web/ui/button';
import { ConfirmButton } from '@/platform/web/ui/confirm-button';
import { CopyField } from '@/platform/web/ui/copy-field';
import { DownloadLink } from '@/platform/web/ui/download-link';
import { Loaded } from '@/platform/web/ui/loaded';
import { Section } from '@/platform/web/ui/page';
import { scheduleText } from '../locales';
import { feedQuery, scheduleApi } from './queries';

export function FeedSection(): ReactNode {
  const t = useText(scheduleText).feed;
  const open = useAction(() => scheduleApi.openFeed());
  return (
    <Section title={t.title}>
      <Loaded query={useQuery(feedQuery)}>
        {({ url }) =>
          url ? (
            <FeedLink url={url} />
          ) : (
            <LockedFeature feature="scheduling-tools">
              <p className="text-muted">{t.lead}</p>
              <Button variant="secondary" icon={Link2} isBusy={open.isPending} onClick={() => open.run()}>
                {t.open}
              </Button>
            </LockedFeature>
          )
        }
      </Loaded>
      <DownloadLink path="/me/schedule/ics">{t.download}</DownloadLink>
    </Section>
  );
}

function FeedLink({ url }: { url: string }): ReactNode {
  const t = useText(scheduleText).feed;
  return (
    <>
      <CopyField label={t.link} value={url} />
      <p className="text-sm text-muted">{t.secret}</p>
      <a href={url.replace(/^https?:/, 'webcal:')} className={buttonClass('secondary')}>
        <CalendarSync />
        {t.subscribe}
      </a>
      <ConfirmButton
        text={{ label: t.revoke, title: t.revokeTitle, effect: t.revokeText, confirm: t.revokeConfirm }}
        icon={Link2Off}
        isDangerous
        perform={() => scheduleApi.revokeFeed()}
      />
    </>
  );
}
