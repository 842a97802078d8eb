import type { Trade } from '@/features/reference/trades/domain/trades';

/**
 * Each line names one thing: `English, … = Spanish, …`, the usual word first and regional ones after it. A word with two
 * meanings stands in two lines. All of them are model-written.
 *
 * Jobs are stored without these, so a change here needs no migration.
 */
export type Entries = Partial<Record<Trade, string[]>>;
