import type { UserType } from '@/platform/shared/actor';
import { daysAfter } from '@/platform/shared/dates';
import type { Language } from '@/platform/shared/language';
import { legalText } from '../locales';
import { AGREEMENT_TYPES, type AgreementType, type AgreementVersions, requiredAgreements } from './agreements';
import type { AuditEvent, ComplianceResult } from './contract';

export const RETENTION_DAYS = 2555;
export const REVIEW_DAYS = 365;

export interface AgreementEntry {
  accepted: boolean;
  acceptedAt: string;
  version: string;
  ipAddress: string;
  userAgent: string;
  consentMethod: 'explicit' | 'implicit';
  geolocation?: AuditEvent['geolocation'];
  migrated?: boolean;
  auditTrail: AuditEvent[];
}
export type AgreementEntries = Partial<Record<AgreementType, AgreementEntry>>;

interface Question {
  record: { agreements: AgreementEntries; lastReview: Date } | undefined;
  userType: UserType;
  versions: AgreementVersions;
  now: Date;
  language: Language;
}

type Violation = ComplianceResult['regulatoryViolations'][number];

export function judgeCompliance({ record, userType, versions, now, language }: Question): ComplianceResult {
  const t = legalText[language].findings;
  const entries = record?.agreements ?? {};
  const required = requiredAgreements(userType);
  const accepted = (test: (entry: AgreementEntry, type: AgreementType) => boolean): AgreementType[] =>
    required.filter((type) => entries[type]?.accepted && test(entries[type], type));

  const missing = required.filter((type) => !entries[type]?.accepted);
  const expired = accepted(({ version }, type) => version !== versions[type]);
  const implicit = accepted(({ consentMethod }) => consentMethod !== 'explicit');
  const tooOld = accepted(({ acceptedAt }) => daysAfter(new Date(acceptedAt), RETENTION_DAYS) < now);
  const isReviewOverdue = record !== undefined && daysAfter(record.lastReview, REVIEW_DAYS) < now;
  const toAccept = required.filter(
    (type) => isReviewOverdue || [missing, expired, implicit, tooOld].flat().includes(type),
  );
  const subscription = entries.subscription_agreement;

  return {
    isCompliant: toAccept.length === 0,
    missingAgreements: missing,
    expiredAgreements: expired,
    requiredAgreements: required,
    regulatoryViolations: [
      ...implicit.map((type) => violation('GDPR', t.missingConsent(type), 'high')),
      ...(isReviewOverdue ? [violation('GDPR', t.reviewOverdue, 'medium')] : []),
      ...(missing.includes('privacy_policy') ? [violation('CCPA', t.privacyNotAccepted, 'high')] : []),
    ],
    dataRetentionIssues: tooOld.map((type) => ({
      type,
      description: t.retentionExceeded,
      actionRequired: t.acceptAgain,
    })),
    auditTrail: AGREEMENT_TYPES.flatMap((agreementType) =>
      (entries[agreementType]?.auditTrail ?? []).map((event) => ({ ...event, agreementType })),
    ).toSorted((a, b) => a.timestamp.localeCompare(b.timestamp)),
    agreementsToAccept: toAccept,
    subscriptionAgreementRequired: !subscription?.accepted || subscription.version !== versions.subscription_agreement,
  };
}

function violation(framework: Violation['framework'], violation: string, severity: Violation['severity']): Violation {
  return { framework, violation, severity, remediationRequired: true };
}

/** The entry after an acceptance: the newest facts on top, and every earlier acceptance kept in its trail. */
export function entryAfter(
  earlier: AgreementEntry | undefined,
  event: AuditEvent,
  consentMethod: AgreementEntry['consentMethod'],
): AgreementEntry {
  const { timestamp, version, ipAddress, userAgent, geolocation } = event;
  return {
    accepted: true,
    acceptedAt: timestamp,
    version,
    ipAddress,
    userAgent,
    consentMethod,
    geolocation,
    auditTrail: [...(earlier?.auditTrail ?? []), event],
  };
}
