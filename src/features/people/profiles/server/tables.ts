import {
  boolean,
  date,
  doublePrecision,
  index,
  integer,
  jsonb,
  pgTable,
  primaryKey,
  smallint,
  text,
  uuid,
} from 'drizzle-orm/pg-core';
import { userColumn } from '@/features/account/accounts/server/tables';
import { instant } from '@/platform/server/database/columns';
import type { Calendar } from '../domain/availability';
import type { SpokenLanguage } from '../domain/choices';
import type { Portfolio } from '../domain/portfolio';
import type { Zone } from '../domain/profile';

/** What a profile holds beyond the account. Someone who has filled in none of it has no row. */
export const profiles = pgTable('profiles', {
  userId: userColumn().primaryKey(),
  bio: text(),
  skills: text().array().notNull().default([]),
  years: smallint(),
  hourlyRateCents: integer(),
  languages: text().array().$type<SpokenLanguage[]>().notNull().default([]),
  businessName: text(),
  licenseNumber: text(),
  isAvailable: boolean().notNull().default(true),
  weeklyHours: jsonb().$type<Calendar['weeklyHours']>().notNull().default([]),
  daysOff: jsonb().$type<Calendar['daysOff']>().notNull().default([]),
  zones: jsonb().$type<Zone[]>().notNull().default([]),
  /** The track record. Reviews and work records keep it, through the operations in track-record.ts. */
  rating: doublePrecision(),
  reviewCount: integer().notNull().default(0),
  completedJobs: integer().notNull().default(0),
  paidJobs: integer().notNull().default(0),
  unpaidJobs: integer().notNull().default(0),
  unansweredJobs: integer().notNull().default(0),
  replyPercent: smallint(),
});
export type ProfileRow = typeof profiles.$inferSelect;

/** A row each way for each thing that connects two people, so that ending one leaves the others standing. */
export const connections = pgTable(
  'connections',
  {
    userId: userColumn(),
    otherId: userColumn(),
    /** The application, while it is shortlisted, and for good once it has led to a work record. */
    sourceId: uuid().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.userId, table.otherId, table.sourceId] }),
    index().on(table.sourceId),
    index().on(table.otherId),
  ],
);

export const profileViews = pgTable(
  'profile_views',
  { userId: userColumn(), viewerId: userColumn(), day: date().notNull(), viewedAt: instant().notNull() },
  (table) => [primaryKey({ columns: [table.userId, table.viewerId, table.day] }), index().on(table.viewerId)],
);

export const portfolios = pgTable('portfolios', {
  userId: userColumn().primaryKey(),
  photos: jsonb().$type<Portfolio['photos']>().notNull(),
});
