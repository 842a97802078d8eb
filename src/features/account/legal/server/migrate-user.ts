import type { Scope } from '@/platform/server/context';
import { daysAfter } from '@/platform/shared/dates';
import { requiredAgreements } from '../domain/agreements';
import { entryAfter, REVIEW_DAYS } from '../domain/compliance';
import { agreementTexts } from './agreement-texts';
import { complianceRecords } from './tables';

/**
 * Gives a user who has no record one with implicit acceptances, and says whether it did. Implicit consent does not
 * pass the GDPR rule, so the user is still asked to accept on their next visit.
 */
export async function migrateUser({ db, now, services }: Scope, userId: string): Promise<boolean> {
  const { versions } = agreementTexts(services.settings);
  const event = {
    eventType: 'acceptance',
    timestamp: now.toISOString(),
    ipAddress: 'migration',
    userAgent: 'migration',
    reason: 'migration',
  } as const;
  const entries = requiredAgreements('worker').map((type) => [
    type,
    { ...entryAfter(undefined, { ...event, version: versions[type] }, 'implicit'), migrated: true },
  ]);
  const created = await db
    .insert(complianceRecords)
    .values({
      userId,
      agreements: Object.fromEntries(entries),
      complianceStatus: 'compliant',
      lastReview: now,
      nextReview: daysAfter(now, REVIEW_DAYS),
      migrationDate: now,
      lastUpdated: now,
    })
    .onConflictDoNothing()
    .returning();
  return created.length > 0;
}
