import { useQuery } from '@tanstack/react-query';
import { useNavigate } from '@tanstack/react-router';
import { Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { useAction } from '@/platform/web/api/use-action';
import { useText } from '@/platform/web/language';
import { Button } from '@/platform/web/ui/button';
import { Callout } from '@/platform/web/ui/callout';
import type { ReceivedInvitation } from '../domain/contract';
import { teamsText } from '../locales';
import { membershipQuery, teamsApi } from './queries';

export function InvitationCard({ invitation: { token, name } }: { invitation: ReceivedInvitation }): ReactNode {
  const { received: t, notices } = useText(teamsText);
  const navigate = useNavigate();
  const accept = useAction((_, call) => teamsApi.accept({ token }, call), {
    done: t.joined,
    onSuccess: () => navigate({ to: '/worker-team', replace: true }),
  });
  const decline = useAction((_, call) => teamsApi.decline({ token }, call), {
    onSuccess: () => navigate({ to: '.', replace: true }),
  });
  return (
    <Callout tone="accent" icon={Users} title={notices.invited(name)} detail={t.meaning}>
      <Button isBusy={accept.isPending} onClick={() => accept.run()}>
        {t.accept}
      </Button>
      <Button variant="secondary" isBusy={decline.isPending} onClick={() => decline.run()}>
        {t.decline}
      </Button>
    </Callout>
  );
}

/** Those sent to the reader's address. Shows nothing while there are none. */
export function TeamInvitations({ except }: { except?: string }): ReactNode {
  return useQuery(membershipQuery)
    .data?.invitations.filter(({ token }) => token !== except)
    .map((invitation) => <InvitationCard key={invitation.token} invitation={invitation} />);
}
