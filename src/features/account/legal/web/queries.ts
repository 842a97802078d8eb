import { apiFor } from '@/platform/web/api/client';
import { type Query, query } from '@/platform/web/api/query';
import type { AgreementType } from '../domain/agreements';
import type { Agreement, legalContract } from '../domain/contract';

export const legalApi = apiFor<typeof legalContract>('legal');

export const complianceQuery = query(['legal', 'compliance'], () => legalApi.compliance());
export const agreementsQuery = query(['legal', 'list'], async () => (await legalApi.list({})).items);

export function agreementQuery(type: string): Query<Agreement> {
  // The server answers a type that it does not know with "not found".
  return query(['legal', 'get', type], () => legalApi.get({ type: type as AgreementType }));
}
