export const BADGE_KINDS = ['id', 'license', 'insurance'] as const;
export type BadgeKind = (typeof BADGE_KINDS)[number];

/** What an admin checked, and when. The verification feature keeps these on the user, so any list can show them. */
export interface PersonBadge {
  kind: BadgeKind;
  verifiedAt: string;
}
