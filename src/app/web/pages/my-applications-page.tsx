import { useQuery } from '@tanstack/react-query';
import { useNavigate, useSearch } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { AllowanceNote, LockedFeature } from '@/features/account/billing/web';
import { WorkUpdates } from '@/features/account/notifications/web/work-updates';
import { applicationsText } from '@/features/hiring/applications/locales';
import { OwnApplications } from '@/features/hiring/applications/web/own-applications';
import { allowanceQuery } from '@/features/hiring/applications/web/queries';
import { OwnInvitations } from '@/features/hiring/invitations/web/received';
import { scheduleText } from '@/features/work/schedule/locales';
import { ScheduleView } from '@/features/work/schedule/web/schedule-view';
import { TeamInvitations } from '@/features/work/teams/web/received-invitations';
import { CurrentWork } from '@/features/work/work-records/web/record-shortcuts';
import { useText } from '@/platform/web/language';
import { Page } from '@/platform/web/ui/page';
import { Tabs } from '@/platform/web/ui/tabs';
import { AgreedJobCard } from './agreed-job-card';

export function MyApplicationsPage(): ReactNode {
  const t = useText(applicationsText).mine;
  const navigate = useNavigate();
  const tab = useSearch({ from: '/signed-in/member/my-applications' }).tab === 'schedule' ? 'schedule' : 'applications';
  return (
    <Page title={t.title} width="wide">
      <Tabs
        label={t.title}
        options={{ applications: t.tab, schedule: useText(scheduleText).title }}
        value={tab}
        onChange={(chosen) => navigate({ to: '/my-applications', search: { tab: chosen }, replace: true })}
      />
      {tab === 'schedule' ? <ScheduleView /> : <Applications />}
    </Page>
  );
}

function Applications(): ReactNode {
  const t = useText(applicationsText).mine;
  return (
    <>
      <WorkUpdates />
      <CurrentWork />
      <TeamInvitations />
      <OwnInvitations />
      <AllowanceNote of="applications" allowance={useQuery(allowanceQuery).data} />
      <OwnApplications Card={AgreedJobCard} emptyTitle={t.empty} />
      <LockedFeature feature="priority-applications" />
    </>
  );
}
