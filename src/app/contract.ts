import { accountsContract } from '@/features/account/accounts/domain/contract';
import { securityContract } from '@/features/account/accounts/domain/security-contract';
import { billingContract } from '@/features/account/billing/domain/contract';
import { filesContract } from '@/features/account/files/domain/contract';
import { legalContract } from '@/features/account/legal/domain/contract';
import { notificationsContract } from '@/features/account/notifications/domain/contract';
import { deliveryContract } from '@/features/account/notifications/domain/delivery-contract';
import { safetyContract } from '@/features/account/safety/domain/contract';
import { themesContract } from '@/features/account/themes/domain/contract';
import { alertsContract } from '@/features/hiring/alerts/domain/contract';
import { applicationsContract } from '@/features/hiring/applications/domain/contract';
import { invitationsContract } from '@/features/hiring/invitations/domain/contract';
import { jobsContract } from '@/features/hiring/jobs/domain/contract';
import { messagingContract } from '@/features/hiring/messaging/domain/contract';
import { savedContract } from '@/features/hiring/saved/domain/contract';
import { adminContract } from '@/features/operator/admin/domain/contract';
import { dataRightsContract } from '@/features/operator/data-rights/domain/contract';
import { diagnosticsContract } from '@/features/operator/diagnostics/domain/contract';
import { directoryContract } from '@/features/people/directory/domain/contract';
import { onboardingContract } from '@/features/people/onboarding/domain/contract';
import { profilesContract } from '@/features/people/profiles/domain/contract';
import { verificationContract } from '@/features/people/verification/domain/contract';
import { placesContract } from '@/features/reference/places/domain/contract';
import { searchContract } from '@/features/reference/search/domain/contract';
import { analyticsContract } from '@/features/work/analytics/domain/contract';
import { clientsContract } from '@/features/work/clients/domain/contract';
import { projectsContract } from '@/features/work/projects/domain/contract';
import { reviewsContract } from '@/features/work/reviews/domain/contract';
import { scheduleContract } from '@/features/work/schedule/domain/contract';
import { teamsContract } from '@/features/work/teams/domain/contract';
import { workRecordsContract } from '@/features/work/work-records/domain/contract';

/** All of `/api/v1`, under the names that the features go by. */
export const contract = {
  accounts: accountsContract,
  admin: adminContract,
  alerts: alertsContract,
  applications: applicationsContract,
  billing: billingContract,
  dataRights: dataRightsContract,
  delivery: deliveryContract,
  diagnostics: diagnosticsContract,
  directory: directoryContract,
  files: filesContract,
  invitations: invitationsContract,
  jobs: jobsContract,
  legal: legalContract,
  messaging: messagingContract,
  notifications: notificationsContract,
  onboarding: onboardingContract,
  places: placesContract,
  profiles: profilesContract,
  reviews: reviewsContract,
  safety: safetyContract,
  search: searchContract,
  security: securityContract,
  themes: themesContract,
  saved: savedContract,
  verification: verificationContract,
  workRecords: workRecordsContract,
  analytics: analyticsContract,
  schedule: scheduleContract,
  projects: projectsContract,
  clients: clientsContract,
  teams: teamsContract,
};
