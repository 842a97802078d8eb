import { useQuery } from '@tanstack/react-query';
import { Link, useParams } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { useText } from '@/platform/web/language';
import { LoadedPage } from '@/platform/web/ui/loaded';
import { Page } from '@/platform/web/ui/page';
import { legalText } from '../locales';
import { AgreementText } from './agreement-text';
import { agreementQuery, agreementsQuery } from './queries';

function Agreement({ type }: { type: string }): ReactNode {
  const t = useText(legalText);
  const { data: all = [] } = useQuery(agreementsQuery);
  return (
    <LoadedPage query={useQuery(agreementQuery(type))} title={t.allAgreements}>
      {({ title, version, html }) => (
        <Page title={title} lead={t.version(version)}>
          <AgreementText html={html} />
          <nav aria-label={t.allAgreements} className="mt-4 flex flex-col items-start border-t border-line pt-5">
            <h2 className="text-lg">{t.allAgreements}</h2>
            {all.map((other) => (
              <Link key={other.type} to="/legal/$type" params={{ type: other.type }} className="link py-2.5">
                {other.title}
              </Link>
            ))}
          </nav>
        </Page>
      )}
    </LoadedPage>
  );
}

export const TermsPage = (): ReactNode => <Agreement type="terms_and_conditions" />;
export const PrivacyPage = (): ReactNode => <Agreement type="privacy_policy" />;
export const AgreementPage = (): ReactNode => <Agreement type={useParams({ from: '/public/legal/$type' }).type} />;
