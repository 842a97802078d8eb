import { sql } from 'drizzle-orm';
import { boolean, date, index, integer, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { userColumn } from '@/features/account/accounts/server/tables';
import { jobs } from '@/features/hiring/jobs/server/tables';
import { instant, primaryId } from '@/platform/server/database/columns';

export const projects = pgTable(
  'projects',
  {
    id: primaryId(),
    ownerId: userColumn(),
    name: text().notNull(),
    notes: text(),
    budgetCents: integer().notNull(),
    createdAt: instant().notNull(),
  },
  (table) => [index().on(table.ownerId, table.createdAt, table.id)],
);
export type ProjectRow = typeof projects.$inferSelect;

const project = () =>
  uuid()
    .notNull()
    .references(() => projects.id, { onDelete: 'cascade' });

/** A job is in one project at most, so no cost counts twice. */
export const projectJobs = pgTable(
  'project_jobs',
  {
    jobId: uuid()
      .primaryKey()
      .references(() => jobs.id, { onDelete: 'cascade' }),
    projectId: project(),
  },
  (table) => [index().on(table.projectId)],
);

export const projectTasks = pgTable(
  'project_tasks',
  {
    id: primaryId(),
    projectId: project(),
    title: text().notNull(),
    dueOn: date(),
    isDone: boolean().notNull().default(false),
    /** Cleared once the reminder is out. */
    remindAt: instant(),
  },
  (table) => [
    index().on(table.projectId),
    index('project_tasks_to_remind').on(table.remindAt).where(sql`remind_at is not null`),
  ],
);
