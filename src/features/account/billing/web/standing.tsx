import { BadgeCheck, CalendarClock, CreditCard, Hourglass, Info } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import type { Role } from '@/platform/shared/actor';
import { formatDate } from '@/platform/shared/dates';
import { formatDollars } from '@/platform/shared/money';
import { useLanguage, useText } from '@/platform/web/language';
import { Callout } from '@/platform/web/ui/callout';
import type { Billing } from '../domain/contract';
import { daysLeft } from '../domain/plans';
import { billingText } from '../locales';

/** Where the reader stands: days of trial left, next renewal, or end date. */
export function StandingCallout({
  billing,
  userType,
  children,
}: {
  billing: Billing;
  userType: Role;
  children?: ReactNode;
}): ReactNode {
  const { standing: t, page } = useText(billingText);
  const { until, now, subscription } = billing;
  const date = formatDate(until, useLanguage());
  const price = subscription ? page.per[subscription.interval](formatDollars(subscription.priceCents)) : '';
  const allowance =
    userType === 'worker' ? t.freeForWorkers(billing.freeApplications) : t.freeForHirers(billing.freeOpenJobs);

  const looks: Record<Billing['standing'], ComponentProps<typeof Callout>> = {
    free: { tone: 'info', icon: Info, title: t.free, detail: billing.limitsApply ? allowance : t.allOpen },
    trial: { tone: 'info', icon: Hourglass, title: t.trial(daysLeft(until ?? now, now)), detail: t.trialDetail(date) },
    renewing: { tone: 'success', icon: BadgeCheck, title: t.renewing, detail: t.renewingDetail(price, date) },
    ending: { tone: 'warning', icon: CalendarClock, title: t.ending(date), detail: t.endingDetail },
    unpaid: { tone: 'danger', icon: CreditCard, title: t.unpaid, detail: t.unpaidDetail },
  };
  return (
    <Callout role="status" {...looks[billing.standing]}>
      {children}
    </Callout>
  );
}
