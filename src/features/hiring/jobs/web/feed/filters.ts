import { BADGE_KINDS } from '@/features/account/accounts/domain/badges';
import { DEFAULT_RADIUS_MILES } from '@/features/reference/places/domain/geo';
import { TRADES, type Trade } from '@/features/reference/trades/domain/trades';
import { oneOf } from '@/platform/web/search-params';
import { PAY_TYPES } from '../../domain/choices';
import type { ProFilters } from '../../domain/pro-filters';

export const FEED_PARAMS = [
  'query',
  'category',
  'location',
  'radius',
  'minPay',
  'maxPay',
  'sort',
  'payType',
  'startsFrom',
  'startsBy',
  'postedWithinDays',
  'hirerRating',
  'hirerBadge',
] as const;
export type FeedParams = Partial<Record<(typeof FEED_PARAMS)[number], string>>;

/** The top of the pay slider, which stands for "no upper limit". */
export const TOP_PAY = 1000;

export interface Filters extends ProFilters {
  query?: string;
  category?: Trade;
  /** Empty means everywhere. */
  location: string;
  radius: number;
  minPay?: number;
  maxPay?: number;
  sort: 'newest' | 'nearest';
}

function positive(text: string | undefined): number | undefined {
  return Number(text) > 0 ? Number(text) : undefined;
}

function dayOf(text: string | undefined): string | undefined {
  return text?.match(/^20\d\d-\d\d-\d\d$/)?.[0];
}

export function proFiltersFrom(params: FeedParams): ProFilters {
  return {
    payType: oneOf(PAY_TYPES, params.payType),
    startsFrom: dayOf(params.startsFrom),
    startsBy: dayOf(params.startsBy),
    postedWithinDays: positive(params.postedWithinDays),
    hirerRating: positive(params.hirerRating),
    hirerBadge: oneOf(['any', ...BADGE_KINDS], params.hirerBadge),
  };
}

/** The search that an address stands for. With no place in it, the search starts at home. */
export function filtersFrom(params: FeedParams, home: { postalCode: string | null }): Filters {
  return {
    query: params.query || undefined,
    category: oneOf(TRADES, params.category),
    location: params.location ?? home.postalCode ?? '',
    radius: positive(params.radius) ?? DEFAULT_RADIUS_MILES,
    minPay: positive(params.minPay),
    maxPay: positive(params.maxPay),
    sort: params.sort === 'nearest' ? 'nearest' : 'newest',
    ...proFiltersFrom(params),
  };
}

export function paramsFrom(filters: Filters): FeedParams {
  const { radius, sort } = filters;
  const shown = {
    ...filters,
    radius: radius === DEFAULT_RADIUS_MILES ? undefined : radius,
    sort: sort === 'newest' ? undefined : sort,
  };
  return Object.fromEntries(
    Object.entries(shown).flatMap(([name, value]) => (value === undefined ? [] : [[name, String(value)]])),
  );
}
