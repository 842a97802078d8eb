import { index, pgTable, text, unique, uuid } from 'drizzle-orm/pg-core';
import { userColumn } from '@/features/account/accounts/server/tables';
import { jobs } from '@/features/hiring/jobs/server/tables';
import { instant, primaryId } from '@/platform/server/database/columns';
import type { Invitation } from '../domain/contract';

export const jobInvitations = pgTable(
  'job_invitations',
  {
    id: primaryId(),
    jobId: uuid()
      .notNull()
      .references(() => jobs.id, { onDelete: 'cascade' }),
    inviteeId: userColumn(),
    status: text().$type<Invitation['status']>().notNull().default('pending'),
    createdAt: instant().notNull(),
  },
  (table) => [
    unique('job_invitations_one_per_job').on(table.jobId, table.inviteeId),
    index().on(table.inviteeId, table.createdAt, table.id),
  ],
);
export type InvitationRow = typeof jobInvitations.$inferSelect;
