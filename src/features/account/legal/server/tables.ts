import { boolean, index, jsonb, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { instant } from '@/platform/server/database/columns';
import type { AgreementVersions } from '../domain/agreements';
import type { AgreementEntries } from '../domain/compliance';

// Neither table has a foreign key to users: proof of consent is kept after an account is deleted.

export const complianceRecords = pgTable('compliance_records', {
  userId: uuid().primaryKey(),
  agreements: jsonb().$type<AgreementEntries>().notNull().default({}),
  /** The newest version of each agreement that the person was notified of. */
  toldOfVersions: jsonb().$type<Partial<AgreementVersions>>().notNull().default({}),
  complianceStatus: text().$type<'pending' | 'compliant'>().notNull().default('pending'),
  lastReview: instant().notNull(),
  nextReview: instant().notNull(),
  migrationDate: instant(),
  lastUpdated: instant().notNull(),
});

export const complianceAlerts = pgTable(
  'compliance_alerts',
  {
    id: text().primaryKey(),
    userId: uuid().notNull(),
    type: text().$type<'audit_failure'>().notNull(),
    severity: text().$type<'low'>().notNull(),
    message: text().notNull(),
    actionRequired: text().notNull(),
    resolved: boolean().notNull().default(false),
    timestamp: instant().notNull(),
  },
  (table) => [index().on(table.userId), index().on(table.timestamp)],
);
