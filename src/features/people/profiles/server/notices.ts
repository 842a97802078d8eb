import type { Notice } from '@/features/account/notifications/server';
import { defineNotice } from '@/features/account/notifications/server';
import { profilesText } from '../locales';

/** It holds no name: the page that it leads to names only the viewers whose own privacy allows it, as of then. */
export const viewed = defineNotice<{ userType: string }>({
  kind: 'profile-viewed',
  topic: 'profileViews',
  message: (_values, language) => profilesText[language].viewed,
  link: ({ userType }) => `/profile/${userType}`,
});

export const profileNotices: Notice[] = [viewed];
