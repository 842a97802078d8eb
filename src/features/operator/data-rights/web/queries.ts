import { apiFor } from '@/platform/web/api/client';
import { type Query, query } from '@/platform/web/api/query';
import type { Deletion } from '../domain/contract';
import { DATA_RIGHTS } from '../domain/name';

export const dataRightsApi = apiFor(DATA_RIGHTS);

export function deletionQuery(code: string): Query<Deletion> {
  return {
    ...query([DATA_RIGHTS, code], () => dataRightsApi.status({ code })),
    // Its reader is signed out, and so has no live updates.
    refetchInterval: ({ state }) => state.data?.status === 'in-progress' && 2000,
  };
}
