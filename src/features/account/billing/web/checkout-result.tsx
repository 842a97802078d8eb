import { Link } from '@tanstack/react-router';
import { Hourglass, LoaderCircle, LogIn, PartyPopper } from 'lucide-react';
import type { ReactNode } from 'react';
import type { UserType } from '@/platform/shared/actor';
import { useText } from '@/platform/web/language';
import { Button, buttonClass } from '@/platform/web/ui/button';
import { EmptyState } from '@/platform/web/ui/empty-state';
import { ErrorDisplay } from '@/platform/web/ui/error-display';
import { planPath } from '../domain/plans';
import { billingText } from '../locales';
import { StandingCallout } from './standing';
import { useSyncedBilling } from './use-synced-billing';

/** What came of a checkout, as Stripe tells it. The address proves nothing, so nothing is read from it. */
export function CheckoutResult({ userType }: { userType: Exclude<UserType, 'admin'> }): ReactNode {
  const { success: t, page } = useText(billingText);
  const { data: billing, error, isFetching, isFetchedAfterMount, refetch } = useSyncedBilling(true);
  if (error) return <ErrorDisplay error={error} failed={page.failed} onRetry={refetch} />;
  if (!billing || !isFetchedAfterMount) {
    return (
      <p role="status" className="flex items-center justify-center gap-2 py-10 font-semibold">
        <LoaderCircle className="animate-spin" />
        {t.confirming}
      </p>
    );
  }

  const planLink = (
    <Link to={planPath(userType)} className={buttonClass('secondary')}>
      {t.seePlan}
    </Link>
  );
  if (!billing.subscription || billing.standing === 'unpaid') {
    return (
      <EmptyState icon={Hourglass} title={t.notYet} hint={t.notYetDetail}>
        <Button isBusy={isFetching} onClick={() => refetch()}>
          {t.checkAgain}
        </Button>
        {planLink}
      </EmptyState>
    );
  }
  return (
    <>
      <p className="flex flex-col items-center gap-3 py-4 font-display text-3xl font-bold">
        <span className="rounded-full bg-accent-soft p-5 text-accent">
          <PartyPopper className="size-9" />
        </span>
        <span className="text-center">{t.welcome}</span>
      </p>
      <StandingCallout billing={billing} userType={userType} />
      <Link to="/" className={buttonClass()}>
        {t.start}
      </Link>
      {planLink}
    </>
  );
}

export function LogInToSeeResult(): ReactNode {
  const t = useText(billingText).success;
  return (
    <EmptyState icon={LogIn} title={t.signedOut} hint={t.signedOutDetail}>
      <Link to="/login" search={{ redirect: '/subscription/success' }} className={buttonClass()}>
        {t.logIn}
      </Link>
    </EmptyState>
  );
}
