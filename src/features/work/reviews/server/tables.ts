import { sql } from 'drizzle-orm';
import { check, index, pgTable, smallint, text, unique, uuid } from 'drizzle-orm/pg-core';
import { users } from '@/features/account/accounts/server/tables';
import type { Party } from '@/features/work/work-records/domain/rules';
import { workRecords } from '@/features/work/work-records/server/tables';
import { instant, primaryId } from '@/platform/server/database/columns';

export const reviews = pgTable(
  'reviews',
  {
    id: primaryId(),
    recordId: uuid()
      .notNull()
      .references(() => workRecords.id),
    authorId: uuid()
      .notNull()
      .references(() => users.id),
    subjectId: uuid()
      .notNull()
      .references(() => users.id),
    about: text().$type<Party>().notNull(),
    rating: smallint().notNull(),
    text: text().notNull(),
    reply: text(),
    repliedAt: instant(),
    /** Null once it is revealed. */
    hiddenUntil: instant(),
    /** A removed review keeps an emptied row, so that it cannot be written again. */
    removedAt: instant(),
    createdAt: instant().notNull(),
  },
  (table) => [
    unique('reviews_one_each_way').on(table.recordId, table.about),
    check('reviews_rating', sql`rating between 1 and 5`),
    index().on(table.subjectId, table.createdAt, table.id),
    index().on(table.authorId),
    index('reviews_hidden').on(table.hiddenUntil).where(sql`hidden_until is not null`),
  ],
);
export type ReviewRow = typeof reviews.$inferSelect;
