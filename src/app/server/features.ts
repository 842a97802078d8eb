import { accountsFeature } from '@/features/accounts/server/feature';
import { securityFeature } from '@/features/accounts/server/security-feature';
import { adminFeature } from '@/features/admin/server/feature';
import { adminNotices } from '@/features/admin/server/notices';
import { alertsFeature } from '@/features/alerts/server/feature';
import { alertNotices } from '@/features/alerts/server/notices';
import { analyticsFeature } from '@/features/analytics/server/feature';
import { applicationsFeature } from '@/features/applications/server/feature';
import { applicantStanding } from '@/features/applications/server/follow-people';
import { applicationNotices } from '@/features/applications/server/notices';
import { billingFeature } from '@/features/billing/server/feature';
import { billingNotices } from '@/features/billing/server/notices';
import { clientsFeature } from '@/features/clients/server/feature';
import { dataRightsFeature } from '@/features/data-rights/server/feature';
import { diagnosticsFeature } from '@/features/diagnostics/server/feature';
import { directoryFeature } from '@/features/directory/server/feature';
import { filesFeature } from '@/features/files/server/feature';
import { invitationsFeature } from '@/features/invitations/server/feature';
import { invitationNotices } from '@/features/invitations/server/notices';
import { jobsFeature } from '@/features/jobs/server/feature';
import { jobNotices } from '@/features/jobs/server/notices';
import { reportableComment, reportableJob } from '@/features/jobs/server/reportables';
import { legalFeature } from '@/features/legal/server/feature';
import { legalNotices } from '@/features/legal/server/tell-of-changes';
import { messagingFeature } from '@/features/messaging/server/feature';
import { messagingNotices } from '@/features/messaging/server/notices';
import { reportableMessage } from '@/features/messaging/server/reportable';
import { deliveryFeature } from '@/features/notifications/server/delivery/feature';
import { notificationsFeature } from '@/features/notifications/server/feature';
import { onboardingFeature } from '@/features/onboarding/server/feature';
import { placesFeature } from '@/features/places/server/feature';
import { portfolioFeature } from '@/features/portfolio/server/feature';
import { profilesFeature } from '@/features/profiles/server/feature';
import { reportableProfile } from '@/features/profiles/server/get-profile';
import { profileNotices } from '@/features/profiles/server/notices';
import { projectsFeature } from '@/features/projects/server/feature';
import { projectNotices } from '@/features/projects/server/notices';
import { reviewsFeature } from '@/features/reviews/server/feature';
import { reviewNotices } from '@/features/reviews/server/notices';
import { reportableReply, reportableReview } from '@/features/reviews/server/reportables';
import { safetyFeature } from '@/features/safety/server/feature';
import { savedFeature } from '@/features/saved/server/feature';
import { scheduleFeature } from '@/features/schedule/server/feature';
import { scheduleNotices } from '@/features/schedule/server/notices';
import { searchFeature } from '@/features/search/server/feature';
import { settingsFeature } from '@/features/settings/server/feature';
import { securityNotices } from '@/features/settings/server/security-notices';
import { teamsFeature } from '@/features/teams/server/feature';
import { teamNotices } from '@/features/teams/server/notices';
import { themesFeature } from '@/features/themes/server/feature';
import { verificationFeature } from '@/features/verification/server/feature';
import { verificationNotices } from '@/features/verification/server/notices';
import { workRecordsFeature } from '@/features/work-records/server/feature';
import { workRecordNotices } from '@/features/work-records/server/notices';
import type { Feature } from '@/platform/server/feature';
import { housekeeping } from '@/platform/server/housekeeping';
import { mailFeature } from '@/platform/server/mail/mail';
import { backupsFeature } from './backups';
import { removals } from './removals';

const notices = [
  ...adminNotices,
  ...legalNotices,
  ...billingNotices,
  ...securityNotices,
  ...profileNotices,
  ...verificationNotices,
  ...jobNotices,
  ...invitationNotices,
  ...applicationNotices,
  ...workRecordNotices,
  ...reviewNotices,
  ...scheduleNotices,
  ...projectNotices,
  ...teamNotices,
  ...messagingNotices,
  ...alertNotices,
];

/** In dependency order: a feature calls only those above it, and hears from those above it through events. */
export const features: Feature[] = [
  housekeeping,
  backupsFeature,
  mailFeature,
  placesFeature,
  searchFeature,
  accountsFeature,
  securityFeature,
  filesFeature,
  notificationsFeature(notices),
  deliveryFeature(notices),
  safetyFeature({
    job: reportableJob,
    comment: reportableComment,
    profile: reportableProfile,
    review: reportableReview,
    reply: reportableReply,
    message: reportableMessage,
  }),
  legalFeature,
  billingFeature,
  verificationFeature,
  profilesFeature,
  portfolioFeature,
  directoryFeature,
  jobsFeature,
  savedFeature,
  invitationsFeature(applicantStanding),
  applicationsFeature,
  messagingFeature,
  alertsFeature,
  workRecordsFeature,
  reviewsFeature,
  teamsFeature,
  clientsFeature,
  projectsFeature,
  scheduleFeature,
  analyticsFeature,
  themesFeature,
  onboardingFeature,
  settingsFeature,
  dataRightsFeature,
  adminFeature(removals),
  diagnosticsFeature,
];
