import type { InfiniteData } from '@tanstack/react-query';
import type { JobFeed } from '../../domain/contract';

/** Puts the Featured jobs above the list and takes them out of it, so that no job shows twice. */
export function featuredFirst<Feed extends InfiniteData<JobFeed, unknown>>(feed: Feed): Feed {
  const featuredIds = feed.pages[0]?.featured.map(({ id }) => id) ?? [];
  return {
    ...feed,
    pages: feed.pages.map((page) => ({
      ...page,
      items: [...page.featured, ...page.items.filter(({ id }) => !featuredIds.includes(id))],
    })),
  };
}
