import { boolean, doublePrecision, index, integer, pgTable, smallint, text, uuid } from 'drizzle-orm/pg-core';
import type { Privacy } from '@/features/account/accounts/domain/privacy';
import { users } from '@/features/account/accounts/server/tables';
import { tsvector } from '@/platform/server/database/columns';
import type { ListedType } from '../domain/choices';

const audience = () => text().$type<Privacy['profile']>().notNull();

/** What a search matches on, for each person in the directory. `relist` derives all of it from account and profile. */
export const listings = pgTable(
  'listings',
  {
    userId: uuid()
      .primaryKey()
      .references(() => users.id, { onDelete: 'cascade' }),
    userType: text().$type<ListedType>().notNull(),
    rank: integer().notNull(),
    isPro: boolean().notNull(),
    /** Whether the calendar and the zones were in force when the row was written. */
    isEntitled: boolean().notNull(),
    /** These three are null for someone who does not share their location. */
    cell: smallint(),
    lat: doublePrecision(),
    lng: doublePrecision(),
    profileAudience: audience(),
    skillsAudience: audience(),
    rateAudience: audience(),
    trades: text().array().notNull(),
    years: smallint(),
    hourlyRateCents: integer(),
    languages: text().array().notNull(),
    badges: text().array().notNull(),
    rating: doublePrecision(),
    /** Empty for someone who is not taking work. */
    workDays: text().array().notNull(),
    daysOff: text().array().notNull(),
    words: tsvector().notNull(),
    /** Kept only when the skills are not public. */
    wordsWithoutSkills: tsvector(),
  },
  (table) => [
    index('listings_by_cell').on(table.userType, table.cell, table.rank, table.userId, table.lat, table.lng),
    index('listings_by_rank').on(table.userType, table.rank, table.userId),
    index('listings_words').using('gin', table.words).with({ fastupdate: 'off' }),
  ],
);

/** A work zone in force, once for each grid cell that it touches, so that a search reads only its own cell. */
export const listingZones = pgTable(
  'listing_zones',
  {
    userId: uuid()
      .notNull()
      .references(() => listings.userId, { onDelete: 'cascade' }),
    cell: smallint().notNull(),
    lat: doublePrecision().notNull(),
    lng: doublePrecision().notNull(),
    miles: smallint().notNull(),
  },
  (table) => [
    index('listing_zones_by_cell').on(table.cell, table.lat, table.lng, table.miles, table.userId),
    index().on(table.userId, table.cell),
  ],
);
