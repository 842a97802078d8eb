import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useText } from '@/platform/web/language';
import { invitationsText } from '../locales';
import { InvitationBadge, InviteButton } from './invite-button';
import { jobInvitationsQuery } from './queries';

/** For a poster, on an application that has ended while its job is open. */
export function InviteAgain({ jobId, workerId }: { jobId: string; workerId: string }): ReactNode {
  const t = useText(invitationsText);
  const { data } = useQuery(jobInvitationsQuery(jobId));
  const status = data?.find(({ invitee }) => invitee.id === workerId)?.status;
  return (
    <div>
      {status && status !== 'applied' ? (
        <InvitationBadge status={status} />
      ) : (
        <InviteButton jobId={jobId} workerId={workerId}>
          {t.inviteAgain}
        </InviteButton>
      )}
    </div>
  );
}
