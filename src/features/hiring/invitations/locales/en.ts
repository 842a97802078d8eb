import { MAX_INVITATIONS_PER_JOB } from '../domain/limits';

export const en = {
  refusals: {
    'not-eligible': 'This person cannot apply to this job. A business can only when the job accepts quotes.',
    'already-applied': 'This person has already applied to this job.',
    'invitation-declined': 'This person already turned down your invitation to this job.',
    'too-many-invitations': `A job can have ${MAX_INVITATIONS_PER_JOB} invitations, and you have sent them all.`,
  },
  notice: (name: string, title: string) => `${name} invited you to apply to “${title}”`,
  invite: 'Invite',
  inviteNamed: (name: string) => `Invite ${name}`,
  inviteTo: (title: string) => `Invite to ${title}`,
  inviteAgain: 'Invite to apply again',
  sent: 'Invitation sent',
  statuses: { pending: 'Invited', applied: 'Applied', declined: 'Declined' },
  toJob: {
    action: 'Invite to a job',
    lead: 'They get a notification that leads to your job.',
    none: 'You have no open job to invite them to',
    noneForBusiness: 'A business can be invited to an open job that accepts quotes from contractors.',
  },
  nearby: {
    title: 'Invite workers nearby',
    used: (count: number) => `${count} of ${MAX_INVITATIONS_PER_JOB} invited`,
    none: (city: string) =>
      `There are no workers in this trade near ${city} yet. Your job is listed. Use Share to send it to people you know.`,
    noMore: 'There is nobody else to invite in this trade nearby.',
    more: 'Search all workers',
  },
  received: {
    title: 'Invitations',
    headline: 'You are invited to apply',
    from: (name: string) => `From ${name}`,
    decline: 'No, thanks',
    declined: 'Invitation declined',
  },
  things: {
    invitation: 'invitation',
  },
};
