import { index, jsonb, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { users } from '@/features/account/accounts/server/tables';
import { instant, primaryId } from '@/platform/server/database/columns';
import type { Localized } from '@/platform/shared/language';
import type { AdminAction } from '../domain/choices';
import type { ActionDetail } from '../domain/shapes';

/** People are kept by id, so that deleting an account takes its name out of the log. */
export const adminActions = pgTable(
  'admin_actions',
  {
    id: primaryId(),
    action: text().$type<AdminAction>().notNull(),
    /** Null for the command line. */
    adminId: uuid().references(() => users.id),
    userId: uuid().references(() => users.id),
    detail: jsonb().$type<ActionDetail>().notNull(),
    createdAt: instant().notNull(),
  },
  (table) => [index().on(table.createdAt, table.id), index().on(table.userId, table.createdAt, table.id)],
);

/** Each start without an admin prints a link of its own. Using one ends them all. */
export const setupLinks = pgTable('setup_links', {
  tokenHash: text().primaryKey(),
  expiresAt: instant().notNull(),
});

/** An announcement that is still going out, in the order of user ids. A retry carries on after `lastToldId`. */
export const pendingAnnouncements = pgTable('pending_announcements', {
  id: primaryId(),
  text: jsonb().$type<Localized>().notNull(),
  lastToldId: uuid(),
});
