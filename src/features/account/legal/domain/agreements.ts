import { isHirer, type UserType } from '@/platform/shared/actor';

export const AGREEMENT_TYPES = [
  'terms_and_conditions',
  'privacy_policy',
  'worker_agreement',
  'homeowner_contractor_agreement',
  'subscription_agreement',
  'mandatory_arbitration',
  'use_conduct_policy',
] as const;
export type AgreementType = (typeof AGREEMENT_TYPES)[number];
export type AgreementVersions = Record<AgreementType, string>;

const FOR_EVERYONE: AgreementType[] = [
  'terms_and_conditions',
  'privacy_policy',
  'mandatory_arbitration',
  'use_conduct_policy',
];

/** The subscription agreement is not among them: it is asked for at checkout. */
export function requiredAgreements(userType: UserType): AgreementType[] {
  if (userType === 'worker') return [...FOR_EVERYONE, 'worker_agreement'];
  return isHirer(userType) ? [...FOR_EVERYONE, 'homeowner_contractor_agreement'] : FOR_EVERYONE;
}
