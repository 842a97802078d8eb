import type { PAY_DAYS } from '@/features/hiring/jobs/domain/choices';

export const PARTIES = ['hirer', 'worker'] as const;
export type Party = (typeof PARTIES)[number];

export const RECORD_STATUSES = ['active', 'completed', 'cancelled'] as const;
export type RecordStatus = (typeof RECORD_STATUSES)[number];

/** A `completion` is the worker's word that the work is finished. */
export const ENTRY_TYPES = ['hours', 'payment', 'change', 'completion'] as const;
export type EntryType = (typeof ENTRY_TYPES)[number];

export const ENTRY_STATUSES = ['waiting', 'confirmed', 'disputed'] as const;
export type EntryStatus = (typeof ENTRY_STATUSES)[number];

export const DAY_MINUTES = 24 * 60;
/** Far above a year of daily hours and payments. A record is read whole, so it needs some bound. */
export const MAX_ENTRIES = 2000;

export const REMINDER_DAYS = 4;
export const SILENCE_DAYS = 7;
/** On the evening before the first day, at the site. */
export const ASK_TIME = '18:00';

/** How long after the work ends a debt starts to count against the hirer. */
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
