import { useQuery } from '@tanstack/react-query';
import { Navigate } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { sessionQuery } from '@/features/account/accounts/web/session';
import { billingText } from '@/features/account/billing/locales';
import { CheckoutResult, LogInToSeeResult } from '@/features/account/billing/web/checkout-result';
import { useText } from '@/platform/web/language';
import { Loaded } from '@/platform/web/ui/loaded';
import { Page } from '@/platform/web/ui/page';

export function SubscriptionSuccessPage(): ReactNode {
  const t = useText(billingText).success;
  return (
    <Page title={t.title} heading={null} width="narrow">
      <h1 className="sr-only">{t.title}</h1>
      <Loaded query={useQuery(sessionQuery)}>
        {({ user }) => {
          if (!user) return <LogInToSeeResult />;
          return user.userType === 'admin' ? <Navigate to="/" /> : <CheckoutResult userType={user.userType} />;
        }}
      </Loaded>
    </Page>
  );
}
