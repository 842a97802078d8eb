import { accountsFeature } from '@/features/account/accounts/server/feature';
import { securityFeature } from '@/features/account/accounts/server/security-feature';
import { billingFeature } from '@/features/account/billing/server/feature';
import { billingNotices } from '@/features/account/billing/server/notices';
import { filesFeature } from '@/features/account/files/server/feature';
import { legalFeature } from '@/features/account/legal/server/feature';
import { legalNotices } from '@/features/account/legal/server/tell-of-changes';
import { deliveryFeature } from '@/features/account/notifications/server/delivery/feature';
import { notificationsFeature } from '@/features/account/notifications/server/feature';
import { safetyFeature } from '@/features/account/safety/server/feature';
import { settingsFeature } from '@/features/account/settings/server/feature';
import { securityNotices } from '@/features/account/settings/server/security-notices';
import { themesFeature } from '@/features/account/themes/server/feature';
import { alertsFeature } from '@/features/hiring/alerts/server/feature';
import { alertNotices } from '@/features/hiring/alerts/server/notices';
import { applicationsFeature } from '@/features/hiring/applications/server/feature';
import { applicantStanding } from '@/features/hiring/applications/server/follow-people';
import { applicationNotices } from '@/features/hiring/applications/server/notices';
import { invitationsFeature } from '@/features/hiring/invitations/server/feature';
import { invitationNotices } from '@/features/hiring/invitations/server/notices';
import { jobsFeature } from '@/features/hiring/jobs/server/feature';
import { jobNotices } from '@/features/hiring/jobs/server/notices';
import { reportableComment, reportableJob } from '@/features/hiring/jobs/server/reportables';
import { messagingFeature } from '@/features/hiring/messaging/server/feature';
import { messagingNotices } from '@/features/hiring/messaging/server/notices';
import { reportableMessage } from '@/features/hiring/messaging/server/reportable';
import { savedFeature } from '@/features/hiring/saved/server/feature';
import { adminFeature } from '@/features/operator/admin/server/feature';
import { adminNotices } from '@/features/operator/admin/server/notices';
import { dataRightsFeature } from '@/features/operator/data-rights/server/feature';
import { diagnosticsFeature } from '@/features/operator/diagnostics/server/feature';
import { directoryFeature } from '@/features/people/directory/server/feature';
import { onboardingFeature } from '@/features/people/onboarding/server/feature';
import { profilesFeature } from '@/features/people/profiles/server/feature';
import { reportableProfile } from '@/features/people/profiles/server/get-profile';
import { profileNotices } from '@/features/people/profiles/server/notices';
import { verificationFeature } from '@/features/people/verification/server/feature';
import { verificationNotices } from '@/features/people/verification/server/notices';
import { placesFeature } from '@/features/reference/places/server/feature';
import { searchFeature } from '@/features/reference/search/server/feature';
import { analyticsFeature } from '@/features/work/analytics/server/feature';
import { clientsFeature } from '@/features/work/clients/server/feature';
import { projectsFeature } from '@/features/work/projects/server/feature';
import { projectNotices } from '@/features/work/projects/server/notices';
import { reviewsFeature } from '@/features/work/reviews/server/feature';
import { reviewNotices } from '@/features/work/reviews/server/notices';
import { reportableReply, reportableReview } from '@/features/work/reviews/server/reportables';
import { scheduleFeature } from '@/features/work/schedule/server/feature';
import { scheduleNotices } from '@/features/work/schedule/server/notices';
import { teamsFeature } from '@/features/work/teams/server/feature';
import { teamNotices } from '@/features/work/teams/server/notices';
import { workRecordsFeature } from '@/features/work/work-records/server/feature';
import { workRecordNotices } from '@/features/work/work-records/server/notices';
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
