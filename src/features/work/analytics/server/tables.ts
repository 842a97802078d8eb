import { date, integer, pgTable, primaryKey, uuid } from 'drizzle-orm/pg-core';
import { userColumn } from '@/features/account/accounts/server/tables';
import { jobs } from '@/features/hiring/jobs/server/tables';

const jobDay = () => ({
  jobId: uuid()
    .notNull()
    .references(() => jobs.id, { onDelete: 'cascade' }),
  /** At the site. */
  day: date().notNull(),
});

export const jobViews = pgTable('job_views', { ...jobDay(), views: integer().notNull() }, (table) => [
  primaryKey({ columns: [table.jobId, table.day] }),
]);

/** Who has been counted today. Rows go once their day is over, so nobody's browsing is kept. */
export const jobViewers = pgTable(
  'job_viewers',
  {
    ...jobDay(),
    viewerId: userColumn(),
  },
  (table) => [primaryKey({ columns: [table.viewerId, table.jobId, table.day] })],
);
