import { apiFor } from '@/platform/web/api/client';
import { type Query, query } from '@/platform/web/api/query';
import type { Deletion, dataRightsContract } from '../domain/contract';

export const dataRightsApi = apiFor<typeof dataRightsContract>('dataRights');

export function deletionQuery(code: string): Query<Deletion> {
  return {
    ...query(['dataRights', code], () => dataRightsApi.status({ code })),
    // Its reader is signed out, and so has no live updates.
    refetchInterval: ({ state }) => state.data?.status === 'in-progress' && 2000,
  };
}
