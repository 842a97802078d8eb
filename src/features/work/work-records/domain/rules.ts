import type { PAY_DAYS } from '@/features/hiring/jobs/domain/choices';

export const PARTIES = ['hirer', 'worker'] as const;
export type Party = (typeof PARTIES)[number];

export const RECORD_STATUSES = ['active', 'completed', 'cancelled'] as const;
export type RecordStatus = (typeof RECORD_STATUSES)[number];

/** A note needs no answer, and is `noted`. An entry that repeats the other side's is `merged` into it, and does not count. */
export const ENTRY_STATUSES = ['waiting', 'confirmed', 'disputed', 'noted', 'merged'] as const;
export type EntryStatus = (typeof ENTRY_STATUSES)[number];

export const DAY_MINUTES = 24 * 60;
/** For each side: some twenty years of daily hours and weekly payments. */
export const MAX_ENTRIES = 10_000;
export const MAX_ENTRY_PHOTOS = 6;
/** How far an entry may go back before the record began. */
export const BACKDATING_DAYS = 60;

export const REMINDER_DAYS = 4;
export const SILENCE_DAYS = 7;
/** On the evening before the first day, at the site. */
export const ASK_TIME = '18:00';

/** How long after a pay period, or the work, ends a debt starts to count against the hirer. */
export const DAYS_TO_PAY: Record<(typeof PAY_DAYS)[number] | 'unstated', number> = {
  'same-day': 1,
  'on-completion': 1,
  weekly: 7,
  biweekly: 14,
  unstated: 7,
};

export function otherParty(party: Party): Party {
  return party === 'hirer' ? 'worker' : 'hirer';
}
