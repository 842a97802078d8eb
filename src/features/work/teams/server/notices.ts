import type { Named, Notice } from '@/features/account/notifications/server';
import { defineNotice } from '@/features/account/notifications/server';
import { teamsText } from '../locales';

function notice(name: keyof typeof teamsText.en.notices, link: string): Notice<Named> {
  return defineNotice({
    kind: `team-${name}`,
    topic: 'teamUpdates',
    message: (values, language) => teamsText[language].notices[name](values.name),
    link: () => link,
  });
}

export const notices = {
  invited: notice('invited', '/worker-team'),
  joined: notice('joined', '/team'),
  declined: notice('declined', '/team-invitation'),
  left: notice('left', '/team'),
  removed: notice('removed', '/worker-team'),
  lead: notice('lead', '/worker-team'),
  member: notice('member', '/worker-team'),
};

export const teamNotices: Notice[] = Object.values(notices);
