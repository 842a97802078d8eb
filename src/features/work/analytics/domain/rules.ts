/** In days. */
export const PERIODS = { month: 30, half: 183, year: 365 } as const;
export const MAX_RANGE_DAYS = 1830;

/** A job's chart spans at least a week, and at most its latest 90 days. */
export const JOB_CHART_DAYS = { least: 7, most: 90 };

export function medianOf(values: number[]): number | null {
  const sorted = values.toSorted((a, b) => a - b);
  const [low, high] = [sorted[Math.ceil(sorted.length / 2) - 1], sorted[Math.floor(sorted.length / 2)]];
  return low === undefined || high === undefined ? null : Math.round((low + high) / 2);
}
