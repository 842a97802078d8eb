import { eq } from 'drizzle-orm';
import type { Context, Scope } from '@/platform/server/context';
import { theRow } from '@/platform/server/database/database';
import { RateLimitError } from '@/platform/server/rate-limits';
import { daysAfter } from '@/platform/shared/dates';
import { requiredAgreements } from '../domain/agreements';
import { type AgreementEntry, entryAfter, judgeCompliance, REVIEW_DAYS } from '../domain/compliance';
import type { Acceptances, ComplianceResult } from '../domain/contract';
import { agreementTexts } from './agreement-texts';
import { refused } from './refusals';
import { complianceAlerts, complianceRecords } from './tables';

const ACCEPTANCES_PER_DAY = 20;

export async function acceptAgreements(context: Context, input: Acceptances): Promise<ComplianceResult> {
  const { db, now, actor, language, ipAddress, headers } = context;
  const { versions } = agreementTexts(context.services.settings);
  if (input.agreements.some(({ type, version }) => version !== versions[type])) {
    throw refused('agreement-changed');
  }

  // The upsert locks the row, so acceptances from two tabs both end up in it.
  const review = { lastReview: now, nextReview: daysAfter(now, REVIEW_DAYS) };
  const record = theRow(
    await db
      .insert(complianceRecords)
      .values({ userId: actor.id, ...review, lastUpdated: now })
      .onConflictDoUpdate({ target: complianceRecords.userId, set: { lastUpdated: now } })
      .returning(),
  );

  const types = [...new Set(input.agreements.map(({ type }) => type))];
  const userAgent = (headers.get('user-agent') ?? 'unknown').slice(0, 300);
  const event = {
    eventType: 'acceptance',
    timestamp: now.toISOString(),
    ipAddress,
    userAgent,
    geolocation: input.geolocation,
  } as const;
  for (const type of types) {
    limitRepeats(context, record.agreements[type]);
    record.agreements[type] = entryAfter(record.agreements[type], { ...event, version: versions[type] }, 'explicit');
  }
  // Going through every agreement again is the yearly review.
  if (requiredAgreements(actor.userType).every((type) => types.includes(type))) Object.assign(record, review);

  const result = judgeCompliance({ record, userType: actor.userType, versions, now, language });
  await db
    .update(complianceRecords)
    .set({ ...record, complianceStatus: result.isCompliant ? 'compliant' : 'pending' })
    .where(eq(complianceRecords.userId, actor.id));
  await db
    .insert(complianceAlerts)
    .values(
      types.map((type) => ({
        id: `${actor.id}_${type}_${now.getTime()}`,
        userId: actor.id,
        type: 'audit_failure' as const,
        severity: 'low' as const,
        message: `Accepted ${type}, version ${versions[type]}`,
        actionRequired: 'None',
        timestamp: now,
      })),
    )
    .onConflictDoNothing();
  return result;
}

/** The trail is never shortened, and each of a member's requests reads it whole. */
function limitRepeats({ now, services }: Scope, entry: AgreementEntry | undefined): void {
  const inTheWay = entry?.auditTrail.at(-ACCEPTANCES_PER_DAY);
  if (!inTheWay || !services.settings.RATE_LIMITS) return;
  const waitMs = daysAfter(new Date(inTheWay.timestamp), 1).getTime() - now.getTime();
  if (waitMs > 0) throw new RateLimitError(Math.ceil(waitMs / 1000));
}
