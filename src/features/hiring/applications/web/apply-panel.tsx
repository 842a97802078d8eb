import { useInfiniteQuery, useQuery } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import { Handshake, Send } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { AllowanceNote, isUsedUp } from '@/features/account/billing/web';
import { InvitationCallout, useOwnInvitation } from '@/features/hiring/invitations/web';
import type { Job } from '@/features/hiring/jobs/domain/job';
import { itemsOf } from '@/platform/web/api/paged-query';
import { useText } from '@/platform/web/language';
import { dialogOnDemand } from '@/platform/web/on-demand';
import { Button, buttonClass } from '@/platform/web/ui/button';
import { Callout } from '@/platform/web/ui/callout';
import { applicationsText } from '../locales';
import { linkTo } from './application-parts';
import { allowanceQuery, jobApplicationsQuery } from './queries';

const ApplyDialog = dialogOnDemand(async () => (await import('./apply-dialog')).ApplyDialog);

/** On a job's page: the way to apply, or where the reader's own application stands. */
export function ApplyPanel({ job }: { job: Job }): ReactNode {
  const t = useText(applicationsText);
  const own = useInfiniteQuery(jobApplicationsQuery(job.id));
  const [application] = itemsOf(own.data);
  const [isApplying, setApplying] = useState(false);
  const invitation = useOwnInvitation(job);
  const isHired = application?.status === 'accepted';
  const mayApply = job.can.apply && (!application || invitation || application.status === 'closed');
  const { data: allowance } = useQuery({ ...allowanceQuery, enabled: job.can.apply });

  return (
    <>
      {invitation && <InvitationCallout invitation={invitation} job={job} />}
      {application && !invitation && (
        <Callout
          tone={isHired ? 'success' : 'info'}
          icon={isHired ? Handshake : Send}
          title={isHired ? t.page.youAreHired : `${t.page.yours}: ${t.statuses[application.status]}`}
        >
          {isHired && application.workRecordId && (
            <Link to="/records/$id" params={{ id: application.workRecordId }} className={buttonClass()}>
              {t.page.record}
            </Link>
          )}
          <Link {...linkTo(application)} className={buttonClass('secondary')}>
            {t.page.view}
          </Link>
        </Callout>
      )}
      {mayApply && (invitation || !isUsedUp(allowance)) && (
        <Button icon={Send} className="min-h-13 text-lg" disabled={own.isPending} onClick={() => setApplying(true)}>
          {job.pay.type === 'quote' ? t.form.quote : t.form.apply}
        </Button>
      )}
      {mayApply && !invitation && <AllowanceNote of="applications" allowance={allowance} />}
      {isApplying && <ApplyDialog job={job} onClose={() => setApplying(false)} />}
    </>
  );
}
