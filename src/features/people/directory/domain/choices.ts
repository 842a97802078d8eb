export const LISTED_TYPES = ['worker', 'contractor'] as const;
export type ListedType = (typeof LISTED_TYPES)[number];

export const SORTS = ['best', 'nearest'] as const;

export const ADVANCED_FILTERS = ['maxRate', 'minRating', 'minYears', 'badge', 'language', 'freeOn'] as const;
