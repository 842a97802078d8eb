import { apiFor } from '@/platform/web/api/client';
import { type Query, query } from '@/platform/web/api/query';
import type { AgreementType } from '../domain/agreements';
import type { Agreement } from '../domain/contract';
import { LEGAL } from '../domain/name';

export const legalApi = apiFor(LEGAL);

export const complianceQuery = query([LEGAL, 'compliance'], () => legalApi.compliance());
export const agreementsQuery = query([LEGAL, 'list'], async () => (await legalApi.list({})).items);

export function agreementQuery(type: string): Query<Agreement> {
  // The server answers a type that it does not know with "not found".
  return query([LEGAL, 'get', type], () => legalApi.get({ type: type as AgreementType }));
}
