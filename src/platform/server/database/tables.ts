import { bigint, date, index, integer, jsonb, pgTable, primaryKey, text, uuid } from 'drizzle-orm/pg-core';
import { instant, primaryId } from './columns';

export const backups = pgTable('backups', {
  id: primaryId(),
  takenAt: instant().notNull(),
  path: text().notNull(),
});

export const generatedSecrets = pgTable('generated_secrets', {
  name: text().primaryKey(),
  value: text().notNull(),
});

export const idempotencyKeys = pgTable(
  'idempotency_keys',
  {
    actorId: uuid().notNull(),
    key: text().notNull(),
    fingerprint: text().notNull(),
    response: jsonb(),
    createdAt: instant().notNull(),
  },
  (table) => [primaryKey({ columns: [table.actorId, table.key] }), index().on(table.createdAt)],
);

/** The layout that rate-limiter-flexible reads and writes, in its order. */
export const rateLimits = pgTable('rate_limits', {
  key: text().primaryKey(),
  points: integer().notNull().default(0),
  expire: bigint({ mode: 'number' }),
});

/** The last night for which each nightly sweep got through. */
export const nightlySweeps = pgTable('nightly_sweeps', { name: text().primaryKey(), night: date().notNull() });
