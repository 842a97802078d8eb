import { z } from 'zod';
import { person } from '@/features/account/accounts/domain/contract';
import { jobCard } from '@/features/hiring/jobs/domain/job';
import { route } from '@/platform/shared/route';
import { byId, id, moment, pageOf, pageQuery } from '@/platform/shared/schemas';

const invitation = z.object({
  id: z.string(),
  jobId: z.string(),
  invitee: person,
  status: z.enum(['pending', 'applied', 'declined']),
  createdAt: moment,
});
export type Invitation = z.output<typeof invitation>;

const receivedInvitation = invitation.extend({ job: jobCard });
export type ReceivedInvitation = z.output<typeof receivedInvitation>;

const invitableJob = jobCard.extend({ invitationStatus: invitation.shape.status.nullable() });
export type InvitableJob = z.output<typeof invitableJob>;

const SIGNED_IN = { access: 'signed-in' } as const;

export const invitationsContract = {
  invite: route('POST /jobs/{id}/invitations', 'Invite someone to apply to your job', { access: 'member' })
    .input(z.object({ id, workerId: id }))
    .output(invitation),
  forJob: route(
    'GET /jobs/{id}/invitations',
    "A job's invitations: all for its poster, and your own otherwise",
    SIGNED_IN,
  )
    .input(byId)
    .output(pageOf(invitation)),
  jobsFor: route('GET /workers/{id}/invitable-jobs', 'Your open jobs that this person could apply to', SIGNED_IN)
    .input(pageQuery.extend({ id }))
    .output(pageOf(invitableJob)),
  mine: route('GET /me/invitations', 'Your unanswered invitations to jobs that are still open', SIGNED_IN)
    .input(pageQuery)
    .output(pageOf(receivedInvitation)),
  decline: route('POST /invitations/{id}/decline', 'Turn down an invitation', SIGNED_IN).input(byId).output(invitation),
};
