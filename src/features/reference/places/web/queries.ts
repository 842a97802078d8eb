import { apiFor } from '@/platform/web/api/client';
import { type Query, query } from '@/platform/web/api/query';
import type { Place } from '../domain/contract';
import { PLACES } from '../domain/name';

const placesApi = apiFor(PLACES);

export const mapSourceQuery = {
  ...query([PLACES, 'map'], () => placesApi.mapSource()),
  staleTime: 'static' as const,
};

export function placesQuery(text: string): Query<Place[]> {
  return {
    ...query([PLACES, 'find', text], async () => (await placesApi.find({ text })).items),
    staleTime: 'static',
  };
}
