import type { Notice } from '@/features/account/notifications/server';
import type { ReportSubject } from '@/features/account/safety/domain/contract';
import type { Localized } from '@/platform/shared/language';
import { adminText } from '../locales';

export const contentRemoved: Notice<{ subjectType: ReportSubject }> = {
  kind: 'content-removed',
  topic: 'systemUpdates',
  link: () => '/legal/use_conduct_policy',
  message: ({ subjectType }, language) => adminText[language].notices.removed[subjectType],
};

export const reportDecided: Notice<{ status: 'upheld' | 'dismissed' }> = {
  kind: 'report-decided',
  topic: 'systemUpdates',
  link: () => null,
  message: ({ status }, language) => adminText[language].notices[status],
};

export const announcement: Notice<Localized> = {
  kind: 'announcement',
  topic: 'systemUpdates',
  refreshes: ['notifications'],
  link: () => null,
  message: (text, language) => text[language],
};

export const adminNotices: Notice[] = [contentRemoved, reportDecided, announcement];
