import type { Named, Notice } from '@/features/account/notifications/server';
import { defineNotice } from '@/features/account/notifications/server';
import { invitationsText } from '../locales';

export const invited = defineNotice<Named & { jobId: string; title: string }>({
  kind: 'job-invitation',
  topic: 'proposalUpdates',
  cap: { times: 20, hours: 24 },
  message: ({ name, title }, language) => invitationsText[language].notice(name, title),
  link: ({ jobId }) => `/jobs/${jobId}`,
});

export const invitationNotices: Notice[] = [invited];
