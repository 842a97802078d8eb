import { sql } from 'drizzle-orm';
import { date, index, integer, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { userColumn } from '@/features/account/accounts/server/tables';
import { applications } from '@/features/hiring/applications/server/tables';
import { instant, primaryId } from '@/platform/server/database/columns';
import type { VisitStatus } from '../domain/rules';

export const visits = pgTable(
  'visits',
  {
    id: primaryId(),
    applicationId: uuid()
      .notNull()
      .references(() => applications.id, { onDelete: 'cascade' }),
    proposerId: userColumn(),
    guestId: userColumn(),
    /** At the site, as proposed. */
    date: date().notNull(),
    time: text().notNull(),
    timeZone: text().notNull(),
    startsAt: instant().notNull(),
    minutes: integer().notNull(),
    note: text(),
    status: text().$type<VisitStatus>().notNull().default('proposed'),
    /** Set on accepting, and cleared once the reminder is out. */
    remindAt: instant(),
    createdAt: instant().notNull(),
  },
  (table) => [
    index().on(table.applicationId),
    index().on(table.proposerId, table.date),
    index().on(table.guestId, table.date),
    index('visits_to_remind').on(table.remindAt).where(sql`remind_at is not null`),
  ],
);
export type VisitRow = typeof visits.$inferSelect;

export const calendarFeeds = pgTable('calendar_feeds', {
  userId: userColumn().primaryKey(),
  /** Not hashed, because its owner copies the address again for each device. */
  token: text().notNull().unique(),
});
