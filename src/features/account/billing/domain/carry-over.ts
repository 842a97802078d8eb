import { DAY_MS } from '@/platform/shared/dates';

/** Stripe wants an exact end to be 48 hours ahead. The extra hour is for the time spent on its page. */
const SHORTEST_EXACT_MS = 49 * 3_600_000;
/** Stripe allows two years. */
const LONGEST_MS = 700 * DAY_MS;

/** When a new subscription is first charged, given the trial or Pro time that its buyer still has. Null means today. */
export function carryOver(coveredUntil: number, now: number): { firstChargeAt: number; wholeDays?: number } | null {
  const left = Math.min(coveredUntil - now, LONGEST_MS);
  if (left <= 0) return null;
  if (left > SHORTEST_EXACT_MS) return { firstChargeAt: now + left };
  const wholeDays = Math.ceil(left / DAY_MS);
  return { firstChargeAt: now + wholeDays * DAY_MS, wholeDays };
}
