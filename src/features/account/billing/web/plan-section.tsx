import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useMe } from '@/features/account/accounts/web';
import { useText } from '@/platform/web/language';
import { buttonClass } from '@/platform/web/ui/button';
import { Loaded } from '@/platform/web/ui/loaded';
import { Section } from '@/platform/web/ui/page';
import { billingText } from '../locales';
import { PlanLink } from './plan-link';
import { billingQuery } from './queries';
import { StandingCallout } from './standing';

/** The way to the plan page from the profile and the settings. */
export function PlanSection(): ReactNode {
  const t = useText(billingText);
  const { userType } = useMe();
  const billing = useQuery(billingQuery);
  if (userType === 'admin') return null;
  return (
    <Section title={t.page.section}>
      <Loaded query={billing} failed={t.page.failed}>
        {(billing) => (
          <StandingCallout billing={billing} userType={userType}>
            <PlanLink className={buttonClass('secondary')}>
              {billing.subscription ? t.success.seePlan : t.locked.seePlan}
            </PlanLink>
          </StandingCallout>
        )}
      </Loaded>
    </Section>
  );
}
