import type { UseQueryOptions } from '@tanstack/react-query';
import type { FeatureName } from '@/platform/shared/feature-name';

export type Query<T> = UseQueryOptions<T, Error, T, readonly unknown[]>;

/** It starts with the feature's name, so that a feature's reads can be refreshed together. */
export type QueryKey = readonly [FeatureName, ...unknown[]];

export function query<T>(queryKey: QueryKey, load: () => Promise<T>): Query<T> {
  return { queryKey, queryFn: () => load() };
}
