/** A review stays hidden this long at most, while the other side has not written theirs. */
export const BLIND_DAYS = 14;

export const RATINGS = [1, 2, 3, 4, 5] as const;
