import { BADGE_KINDS, type BadgeKind } from '@/features/account/accounts/domain/badges';
import type { UserType } from '@/platform/shared/actor';
import { wordsOf } from '@/platform/shared/words';

export const MAX_DOCUMENTS = 4;
export const DAYS_KEPT_AFTER_DECISION = 30;
/** For a license or policy whose last day the admin leaves out. An ID check does not run out. */
export const DEFAULT_VALID_DAYS = 365;

export const SUBMISSION_STATUSES = ['submitted', 'verified', 'rejected', 'expired'] as const;
export type SubmissionStatus = (typeof SUBMISSION_STATUSES)[number];

/** `pending` means that nothing has been sent. */
export const STATUSES = ['pending', ...SUBMISSION_STATUSES] as const;
export type Status = (typeof STATUSES)[number];

export function kindsFor(userType: UserType): readonly BadgeKind[] {
  if (userType === 'admin') return [];
  return userType === 'homeowner' ? ['id'] : BADGE_KINDS;
}

/** An ID vouches for a name. Shortening the name or mending an accent keeps the badge, and a new word does not. */
export function isSameName(checked: string, present: string): boolean {
  return wordsOf(present).every((word) => wordsOf(checked).includes(word));
}
