import type { InfiniteData, UseInfiniteQueryOptions } from '@tanstack/react-query';
import type { Page } from '@/platform/shared/schemas';
import type { QueryKey } from './query';

type Cursor = string | undefined;

export type PagedQuery<P> = UseInfiniteQueryOptions<P, Error, InfiniteData<P, Cursor>, readonly unknown[], Cursor>;

export function pagedQuery<P extends Page<unknown>>(
  queryKey: QueryKey,
  load: (cursor: Cursor) => Promise<P>,
): PagedQuery<P> {
  return {
    queryKey,
    queryFn: ({ pageParam }) => load(pageParam),
    initialPageParam: undefined,
    getNextPageParam: (page) => page.nextCursor ?? undefined,
  };
}

export function itemsOf<T>(data: InfiniteData<Page<T>, unknown> | undefined): T[] {
  return data?.pages.flatMap((page) => page.items) ?? [];
}
