import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { PersonLine } from '@/features/account/accounts/web';
import { LockedFeature } from '@/features/account/billing/web';
import { formatRelativeDate } from '@/platform/shared/dates';
import { useLanguage, useText } from '@/platform/web/language';
import { Loaded } from '@/platform/web/ui/loaded';
import { Section } from '@/platform/web/ui/page';
import { profilesText } from '../locales';
import { ProfileLink } from './profile-link';
import { viewsQuery } from './queries';

export function ViewsSection(): ReactNode {
  return (
    <Section title={useText(profilesText).views.title}>
      <LockedFeature feature="profile-views">
        <Views />
      </LockedFeature>
    </Section>
  );
}

function Views(): ReactNode {
  const t = useText(profilesText).views;
  const language = useLanguage();
  return (
    <Loaded query={useQuery(viewsQuery)}>
      {({ total, viewers }) =>
        total === 0 ? (
          <p className="text-muted">{t.none}</p>
        ) : (
          <>
            <p>
              <span className="font-display text-3xl font-extrabold">{total.toLocaleString('en-US')}</span>{' '}
              <span className="text-muted">{t.total(total)}</span>
            </p>
            {viewers.map((viewer) => (
              <ProfileLink key={viewer.id} person={viewer}>
                <PersonLine person={viewer} detail={formatRelativeDate(viewer.viewedAt, language)} />
              </ProfileLink>
            ))}
          </>
        )
      }
    </Loaded>
  );
}
