import { BADGE_KINDS } from '@/features/account/accounts/domain/badges';
import { SPOKEN_LANGUAGES } from '@/features/people/profiles/domain/choices';
import { DEFAULT_RADIUS_MILES } from '@/features/reference/places/domain/geo';
import { TRADES } from '@/features/reference/trades/domain/trades';
import { oneOf } from '@/platform/web/search-params';
import { ADVANCED_FILTERS, LISTED_TYPES, SORTS } from '../domain/choices';
import type { WorkerSearch } from '../domain/contract';

export const DIRECTORY_PARAMS = [
  'type',
  'query',
  'category',
  'location',
  'radius',
  'sort',
  ...ADVANCED_FILTERS,
] as const;

/** The search as the address holds it. An empty `location` means everywhere, and a missing one means home. */
export type Params = Partial<Record<(typeof DIRECTORY_PARAMS)[number], string>>;

export type Filters = Omit<WorkerSearch, 'limit' | 'cursor'>;

const positive = (text: string | undefined): number | undefined => (Number(text) > 0 ? Number(text) : undefined);

export function filtersFrom(params: Params, home: { postalCode: string | null }): Filters {
  const type = oneOf(LISTED_TYPES, params.type) ?? 'worker';
  const location = (params.location ?? home.postalCode)?.trim() || undefined;
  return {
    type,
    location,
    query: params.query || undefined,
    category: oneOf(TRADES, params.category),
    radius: positive(params.radius) ?? DEFAULT_RADIUS_MILES,
    sort: (location && oneOf(SORTS, params.sort)) || 'best',
    minRating: positive(params.minRating),
    minYears: positive(params.minYears),
    badge: oneOf(BADGE_KINDS, params.badge),
    language: oneOf(SPOKEN_LANGUAGES, params.language),
    // A business has neither an hourly rate nor a calendar.
    ...(type === 'worker' && { maxRate: positive(params.maxRate), freeOn: params.freeOn || undefined }),
  };
}
