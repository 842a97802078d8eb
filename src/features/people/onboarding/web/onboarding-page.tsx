import { useQuery } from '@tanstack/react-query';
import { Navigate, useNavigate, useSearch } from '@tanstack/react-router';
import { clsx } from 'clsx';
import { ArrowLeft } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useMe } from '@/features/account/accounts/web';
import { legalText } from '@/features/account/legal/locales';
import { AgreementsForm, complianceQuery } from '@/features/account/legal/web';
import { ROLES } from '@/platform/shared/actor';
import { queryClient } from '@/platform/web/api/query-client';
import { useText } from '@/platform/web/language';
import { uiText } from '@/platform/web/locales';
import { localPath, oneOf } from '@/platform/web/search-params';
import { Button } from '@/platform/web/ui/button';
import { LoadedPage } from '@/platform/web/ui/loaded';
import { Page } from '@/platform/web/ui/page';
import { onboardingText } from '../locales';
import { AccountTypeStep } from './account-type-step';
import { CompleteStep } from './complete-step';
import { ProfileStep } from './profile-step';

const STEPS = ['accountType', 'agreements', 'profile'] as const;
type Step = (typeof STEPS)[number];

export function OnboardingPage(): ReactNode {
  const t = useText(onboardingText);
  const me = useMe();
  const search = useSearch({ from: '/signed-in/onboarding' });
  const navigate = useNavigate();
  const [isFirstTime] = useState(!me.profileCompleted && !me.isAdmin);
  // In the address, so that the phone's back button and a reload both keep their meaning.
  const goTo = (step: Step): Promise<void> => navigate({ to: '/onboarding', search: { ...search, step } });
  const refreshCompliance = (): Promise<void> => queryClient.invalidateQueries({ queryKey: complianceQuery.queryKey });

  return (
    <LoadedPage query={useQuery(complianceQuery)} title={t.title} failed={useText(legalText).checkFailed}>
      {({ agreementsToAccept }) => {
        const agreementsForm = (
          <AgreementsForm types={agreementsToAccept} submitLabel={t.agreements.submit} onAccepted={refreshCompliance} />
        );
        if (!isFirstTime) {
          if (agreementsToAccept.length === 0 || me.isAdmin)
            return <Navigate to={localPath(search.redirect)} href={localPath(search.redirect)} replace />;
          return (
            <Page title={t.title} heading={t.agreements.againHeading} lead={t.agreements.againLead}>
              {agreementsForm}
            </Page>
          );
        }
        if (me.profileCompleted) return <CompleteStep redirect={search.redirect} />;

        const afterType = agreementsToAccept.length > 0 ? 'agreements' : 'profile';
        const step = search.step && search.step !== 'accountType' ? afterType : 'accountType';
        return (
          <StepFrame key={step} step={step} onBack={() => goTo('accountType')}>
            {step === 'accountType' && (
              <AccountTypeStep
                suggested={search.step ? undefined : oneOf(ROLES, search.as)}
                onSaved={() => refreshCompliance().then(() => goTo('agreements'))}
              />
            )}
            {step === 'agreements' && agreementsForm}
            {step === 'profile' && <ProfileStep />}
          </StepFrame>
        );
      }}
    </LoadedPage>
  );
}

function StepFrame({ step, onBack, children }: { step: Step; onBack(): void; children: ReactNode }): ReactNode {
  const t = useText(onboardingText);
  const { back } = useText(uiText);
  const position = STEPS.indexOf(step);
  return (
    <Page title={t.title} heading={null}>
      <div ref={scrollToTop}>
        <div className="mb-4 flex items-center gap-1.5">
          {STEPS.map((name, index) => (
            <span key={name} className={clsx('h-1.5 grow rounded-full', index <= position ? 'bg-accent' : 'bg-line')} />
          ))}
          <span className="ml-2 text-sm font-semibold text-muted">{t.step(position + 1, STEPS.length)}</span>
        </div>
        <h1 className="text-2xl lg:text-3xl">{t[step].heading}</h1>
        <p className="mt-1 text-muted">{t[step].lead}</p>
      </div>
      {children}
      {position > 0 && (
        <Button variant="quiet" icon={ArrowLeft} className="self-center" onClick={onBack}>
          {back}
        </Button>
      )}
    </Page>
  );
}

function scrollToTop(element: HTMLElement | null): void {
  if (element) scrollTo(0, 0);
}
