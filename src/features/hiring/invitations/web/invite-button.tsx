import { Check, Send } from 'lucide-react';
import type { ReactNode } from 'react';
import { useAction } from '@/platform/web/api/use-action';
import { useText } from '@/platform/web/language';
import { Badge } from '@/platform/web/ui/badge';
import { Button } from '@/platform/web/ui/button';
import type { Tone } from '@/platform/web/ui/tones';
import type { Invitation } from '../domain/contract';
import { invitationsText } from '../locales';
import { invitationsApi } from './queries';

const TONES: Record<Invitation['status'], Tone> = { pending: 'info', applied: 'success', declined: 'neutral' };

export function InvitationBadge({ status }: Pick<Invitation, 'status'>): ReactNode {
  return (
    <Badge tone={TONES[status]} icon={status === 'declined' ? undefined : Check}>
      {useText(invitationsText).statuses[status]}
    </Badge>
  );
}

interface InviteButtonProps {
  jobId: string;
  workerId: string;
  /** Tells it from the others in its list, for a screen reader. */
  name?: string;
  children?: ReactNode;
}

export function InviteButton({ jobId, workerId, name, children }: InviteButtonProps): ReactNode {
  const t = useText(invitationsText);
  const invite = useAction((_, call) => invitationsApi.invite({ id: jobId, workerId }, call), {
    done: t.sent,
  });
  return (
    <Button
      variant="secondary"
      icon={children ? Send : undefined}
      className="shrink-0"
      aria-label={name}
      isBusy={invite.isPending}
      onClick={() => invite.run()}
    >
      {children ?? t.invite}
    </Button>
  );
}
