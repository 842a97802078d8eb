import type { Named, Notice } from '@/features/account/notifications/server';
import { defineNotice } from '@/features/account/notifications/server';
import { invitationsText } from '../locales';

export const invited = defineNotice<Named & { jobId: string; title: string }>({
  kind: 'job-invitation',
  topic: 'proposalUpdates',
  message: ({ name, title }, language) => invitationsText[language].notice(name, title),
  link: ({ jobId }) => `/jobs/${jobId}`,
});

export const invitationNotices: Notice[] = [invited];
