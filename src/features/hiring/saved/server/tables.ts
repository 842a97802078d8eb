import { sql } from 'drizzle-orm';
import { check, index, pgTable, unique, uuid } from 'drizzle-orm/pg-core';
import { userColumn, users } from '@/features/account/accounts/server/tables';
import { jobs } from '@/features/hiring/jobs/server/tables';
import { instant, primaryId } from '@/platform/server/database/columns';

/** Each row saves a job or a worker. */
export const saves = pgTable(
  'saves',
  {
    id: primaryId(),
    userId: userColumn(),
    jobId: uuid().references(() => jobs.id, { onDelete: 'cascade' }),
    workerId: uuid().references(() => users.id, { onDelete: 'cascade' }),
    createdAt: instant().notNull(),
  },
  (table) => [
    check('saves_one_thing', sql`num_nonnulls(job_id, worker_id) = 1`),
    unique('saves_job_once').on(table.jobId, table.userId),
    unique('saves_worker_once').on(table.workerId, table.userId),
    index().on(table.userId, table.createdAt, table.id),
  ],
);
