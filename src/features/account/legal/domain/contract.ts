import { z } from 'zod';
import { route } from '@/platform/shared/route';
import { moment, pageOf, pageQuery } from '@/platform/shared/schemas';
import { AGREEMENT_TYPES } from './agreements';

const type = z.enum(AGREEMENT_TYPES);

const agreementSummary = z.object({ type, version: z.string(), title: z.string(), summary: z.string() });
export type AgreementSummary = z.output<typeof agreementSummary>;

const agreement = agreementSummary.extend({ html: z.string() });
export type Agreement = z.output<typeof agreement>;

const geolocation = z.object({ latitude: z.number().min(-90).max(90), longitude: z.number().min(-180).max(180) });

const auditEvent = z.object({
  eventType: z.literal('acceptance'),
  timestamp: moment,
  ipAddress: z.string(),
  userAgent: z.string(),
  version: z.string(),
  geolocation: geolocation.optional(),
  reason: z.string().optional(),
});
export type AuditEvent = z.output<typeof auditEvent>;

export const complianceResult = z.object({
  isCompliant: z.boolean(),
  missingAgreements: z.array(type),
  expiredAgreements: z.array(type),
  requiredAgreements: z.array(type),
  regulatoryViolations: z.array(
    z.object({
      framework: z.enum(['GDPR', 'CCPA']),
      violation: z.string(),
      severity: z.enum(['high', 'medium']),
      remediationRequired: z.boolean(),
    }),
  ),
  dataRetentionIssues: z.array(z.object({ type: z.string(), description: z.string(), actionRequired: z.string() })),
  auditTrail: z.array(auditEvent.extend({ agreementType: type })),
  /** Accepting these, in one request, mends everything above. */
  agreementsToAccept: z.array(type),
  subscriptionAgreementRequired: z.boolean(),
});
export type ComplianceResult = z.output<typeof complianceResult>;

const acceptances = z.object({
  agreements: z
    .array(z.object({ type, version: z.string().max(40) }))
    .min(1)
    .max(AGREEMENT_TYPES.length * 2),
  geolocation: geolocation.optional(),
});
export type Acceptances = z.output<typeof acceptances>;

export const legalContract = {
  list: route('GET /agreements', 'The current version and summary of each agreement', { access: 'public' })
    .input(pageQuery)
    .output(pageOf(agreementSummary)),
  get: route('GET /agreements/{type}', 'The text of an agreement', { access: 'public' })
    .input(z.object({ type }))
    .output(agreement),
  compliance: route('GET /me/compliance', 'Whether you hold every agreement that you need', {
    access: 'signed-in',
  }).output(complianceResult),
  accept: route('POST /me/agreements', 'Accept agreements', { access: 'signed-in' })
    .input(acceptances)
    .output(complianceResult),
};
