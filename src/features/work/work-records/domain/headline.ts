import type { WorkRecord } from './record';

export interface Headline {
  /** `claimed` leads while the worker's waiting entries would add to what is owed. */
  kind: 'claimed' | 'owed' | 'ahead' | 'agreed';
  cents: number;
  /** Nothing is owed, and nothing that waits or is disputed could change that. */
  isSettled: boolean;
}

/** A fixed price that is not earned yet, less what was paid ahead on it. */
export function stillToCome({ currentRate, status, owedCents }: WorkRecord): number {
  return currentRate.type === 'fixed' && status === 'active'
    ? Math.max(0, currentRate.cents + Math.min(0, owedCents))
    : 0;
}

/** The one figure that answers the reader's question. */
export function headlineOf(record: WorkRecord): Headline {
  const { owedCents, claimedCents, earnedCents, currentRate, status, waiting, disputed } = record;
  if (currentRate.type === 'fixed' && status === 'active')
    return { kind: 'agreed', cents: currentRate.cents, isSettled: false };
  if (claimedCents > Math.max(0, owedCents)) return { kind: 'claimed', cents: claimedCents, isSettled: false };
  const isOpen = [waiting, disputed].some((part) => part.earnedCents || part.expenseCents || part.paidCents);
  return {
    kind: owedCents < 0 ? 'ahead' : 'owed',
    cents: Math.abs(owedCents),
    isSettled: earnedCents > 0 && owedCents === 0 && !isOpen,
  };
}
