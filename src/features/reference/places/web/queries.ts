import { apiFor } from '@/platform/web/api/client';
import { type Query, query } from '@/platform/web/api/query';
import type { Place, placesContract } from '../domain/contract';

const placesApi = apiFor<typeof placesContract>('places');

export const mapSourceQuery = {
  ...query(['places', 'map'], () => placesApi.mapSource()),
  staleTime: 'static' as const,
};

export function placesQuery(text: string): Query<Place[]> {
  return {
    ...query(['places', 'find', text], async () => (await placesApi.find({ text })).items),
    staleTime: 'static',
  };
}
