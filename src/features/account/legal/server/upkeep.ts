import { and, eq, inArray, type SQLWrapper } from 'drizzle-orm';
import type { Scope } from '@/platform/server/context';
import { complianceAlerts, complianceRecords } from './tables';

/** One open alert, or without an id all of them. Returns how many there were. */
export async function resolveComplianceAlerts({ db }: Scope, id: string | undefined): Promise<number> {
  const { rowCount } = await db
    .update(complianceAlerts)
    .set({ resolved: true })
    .where(and(eq(complianceAlerts.resolved, false), id ? eq(complianceAlerts.id, id) : undefined));
  return rowCount ?? 0;
}

/** `userIds` is a subquery. */
export async function forgetConsentsOf({ db }: Scope, userIds: SQLWrapper): Promise<void> {
  await db.delete(complianceRecords).where(inArray(complianceRecords.userId, userIds));
}
