export interface ProStatus {
  isPro: boolean;
  planType: 'pro' | 'trial' | null;
  isTrialing: boolean;
  trialEndDate: number | null;
}

/** The one place that decides who is Pro. It reads dates, so no flag can go stale and no client can set one. */
export function proStatus(
  { trialEndsAt, paidUntil }: { trialEndsAt: Date | null; paidUntil: Date | null },
  now: Date,
): ProStatus {
  const isPro = paidUntil !== null && now < paidUntil;
  const isTrialing = trialEndsAt !== null && now < trialEndsAt;
  const trialOrNone = isTrialing ? 'trial' : null;
  return { isPro, planType: isPro ? 'pro' : trialOrNone, isTrialing, trialEndDate: trialEndsAt?.getTime() ?? null };
}
