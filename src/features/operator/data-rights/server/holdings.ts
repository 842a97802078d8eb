import { and, eq, inArray, isNull, or, type SQL, sql } from 'drizzle-orm';
import { type PgColumn, type PgTable, QueryBuilder } from 'drizzle-orm/pg-core';
import { accountLinks, knownDevices, sessions, signInMethods, users } from '@/features/account/accounts/server/tables';
import { billingCustomers, subscriptions } from '@/features/account/billing/server/tables';
import { files, uploads } from '@/features/account/files/server/tables';
import { complianceAlerts, complianceRecords } from '@/features/account/legal/server/tables';
import {
  deliveries,
  notifications,
  pushSubscriptions,
  smsNumbers,
} from '@/features/account/notifications/server/tables';
import { blocks, reports } from '@/features/account/safety/server/tables';
import { customThemes } from '@/features/account/themes/server/tables';
import { savedSearches } from '@/features/hiring/alerts/server/tables';
import { allowanceUses, applications } from '@/features/hiring/applications/server/tables';
import { jobInvitations } from '@/features/hiring/invitations/server/tables';
import { jobComments, jobHires, jobs } from '@/features/hiring/jobs/server/tables';
import { messages, participants } from '@/features/hiring/messaging/server/tables';
import { saves } from '@/features/hiring/saved/server/tables';
import { listings } from '@/features/people/directory/server/tables';
import { connections, portfolios, profiles, profileViews } from '@/features/people/profiles/server/tables';
import { verifications } from '@/features/people/verification/server/tables';
import { jobViewers } from '@/features/work/analytics/server/tables';
import { clients, clientWork } from '@/features/work/clients/server/tables';
import { projectJobs, projects, projectTasks } from '@/features/work/projects/server/tables';
import { reviews } from '@/features/work/reviews/server/tables';
import { calendarFeeds, visits } from '@/features/work/schedule/server/tables';
import { teamInvitations, teamMembers } from '@/features/work/teams/server/tables';
import { workEntries, workRecords } from '@/features/work/work-records/server/tables';
import { idempotencyKeys } from '@/platform/server/database/tables';

/** Picks one person's rows. */
type Rows = (person: { id: string; email: string }) => SQL | undefined;

interface Holding {
  table: PgTable;
  /** What their download holds. */
  exported?: Rows;
  /** Columns that are secrets, search indexes or someone else's business. */
  withheld?: string[];
  /** What goes with their account. Rows that others share are settled by the listeners of `accountDeleted`. */
  deleted?: Rows;
}

function by(...columns: PgColumn[]): Rows {
  return ({ id }) => or(...columns.map((column) => eq(column, id)));
}

function under(column: PgColumn, parent: PgColumn, parentRows: Rows): Rows {
  return (person) =>
    inArray(
      column,
      new QueryBuilder({ casing: 'snake_case' }).select({ parent }).from(parent.table).where(parentRows(person)),
    );
}

function own(column: PgColumn, more: Partial<Holding> = {}): Holding {
  return { table: column.table, exported: by(column), deleted: by(column), ...more };
}

const theirRecords = by(workRecords.hirerId, workRecords.workerId);
const theirVisits = by(visits.proposerId, visits.guestId);

/** Every table that holds something about a person. A test fails when one that points to `users` is missing. */
export const HOLDINGS: Holding[] = [
  { table: users, exported: by(users.id) },
  own(sessions.userId, { withheld: ['token'] }),
  own(signInMethods.userId, { withheld: ['password', 'accessToken', 'refreshToken', 'idToken'] }),
  { table: accountLinks, deleted: by(accountLinks.userId) },
  { table: knownDevices, deleted: by(knownDevices.userId) },
  // Another person's stored answer can hold their name too.
  {
    table: idempotencyKeys,
    deleted: ({ id }) => or(eq(idempotencyKeys.actorId, id), sql`strpos(${idempotencyKeys.response}::text, ${id}) > 0`),
  },
  { table: complianceRecords, exported: by(complianceRecords.userId) },
  own(complianceAlerts.userId),

  own(profiles.userId),
  own(portfolios.userId),
  own(customThemes.userId),
  own(verifications.userId, { withheld: ['decidedBy'] }),
  own(profileViews.viewerId, { deleted: by(profileViews.viewerId, profileViews.userId) }),
  { table: connections, deleted: by(connections.userId, connections.otherId) },
  { table: listings, deleted: by(listings.userId) },
  own(blocks.blockerId, { deleted: by(blocks.blockerId, blocks.blockedId) }),
  { table: reports, exported: by(reports.reporterId), deleted: by(reports.authorId) },
  // These four go only once their bytes, or Stripe's customer, have been seen to.
  { table: files, exported: by(files.ownerId), withheld: ['downloadToken'] },
  { table: uploads },
  { table: subscriptions, exported: by(subscriptions.userId) },
  { table: billingCustomers },

  { table: jobs, exported: by(jobs.posterId), withheld: ['words', 'cell'] },
  { table: jobComments, exported: by(jobComments.authorId) },
  { table: jobHires },
  own(jobViewers.viewerId),
  own(jobInvitations.inviteeId),
  own(saves.userId, { deleted: by(saves.userId, saves.workerId) }),
  own(savedSearches.userId),
  { table: applications, exported: by(applications.applicantId) },
  own(allowanceUses.userId),
  { table: visits, exported: theirVisits, deleted: theirVisits },
  { table: calendarFeeds, deleted: by(calendarFeeds.userId) },

  { table: workRecords, exported: theirRecords },
  { table: workEntries, exported: under(workEntries.recordId, workRecords.id, theirRecords) },
  {
    table: reviews,
    exported: ({ id }) => or(eq(reviews.authorId, id), and(eq(reviews.subjectId, id), isNull(reviews.hiddenUntil))),
  },
  own(clients.workerId),
  { table: clientWork, exported: under(clientWork.clientId, clients.id, by(clients.workerId)) },
  own(projects.ownerId),
  { table: projectJobs, exported: under(projectJobs.projectId, projects.id, by(projects.ownerId)) },
  { table: projectTasks, exported: under(projectTasks.projectId, projects.id, by(projects.ownerId)) },
  { table: teamMembers, exported: by(teamMembers.userId, teamMembers.teamId) },
  own(teamInvitations.teamId, {
    withheld: ['token'],
    deleted: ({ id, email }) => or(eq(teamInvitations.teamId, id), eq(teamInvitations.email, email)),
  }),

  { table: participants, exported: by(participants.userId) },
  { table: messages, exported: under(messages.conversationId, participants.conversationId, by(participants.userId)) },
  own(notifications.userId),
  { table: deliveries },
  own(pushSubscriptions.userId, { withheld: ['keys', 'endpoint'] }),
  own(smsNumbers.userId, { withheld: ['codeHash'] }),
];
