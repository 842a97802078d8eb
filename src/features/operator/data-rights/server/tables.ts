import { sql } from 'drizzle-orm';
import { index, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { users } from '@/features/account/accounts/server/tables';
import { instant } from '@/platform/server/database/columns';

export const deletions = pgTable(
  'deletions',
  {
    code: text().primaryKey(),
    /** Null when Facebook asked about someone who has no account. */
    userId: uuid()
      .unique()
      .references(() => users.id),
    /** Their files' keys in the store, until the last of those is gone. */
    blobKeys: text().array().notNull().default([]),
    requestedAt: instant().notNull(),
    billingStoppedAt: instant(),
    filesRemovedAt: instant(),
    completedAt: instant(),
  },
  (table) => [index('deletions_unfinished').on(table.requestedAt).where(sql`completed_at is null`)],
);
export type DeletionRow = typeof deletions.$inferSelect;
