export const VISIT_MINUTES = [30, 60, 120, 240] as const;
/** Per application, among visits that are still to come. */
export const MAX_OPEN_VISITS = 5;
/** On the evening before a visit, at the site. */
export const REMINDER_TIME = '18:00';

/** How far work with no end is checked for clashes. */
export const CLASH_DAYS_AHEAD = 366;

export const FEED_DAYS_BACK = 90;
export const FEED_DAYS_AHEAD = 366;

export const VISIT_STATUSES = ['proposed', 'accepted', 'declined', 'cancelled'] as const;
export type VisitStatus = (typeof VISIT_STATUSES)[number];
export const OPEN_STATUSES: VisitStatus[] = ['proposed', 'accepted'];

export type VisitMove = 'accept' | 'decline' | 'cancel';
export const STATUS_AFTER = { accept: 'accepted', decline: 'declined', cancel: 'cancelled' } as const;

export function visitAbilities(
  { status, proposerId, startsAt }: { status: VisitStatus; proposerId: string; startsAt: Date },
  userId: string,
  now: Date,
): Record<VisitMove, boolean> {
  const isAhead = now < startsAt && OPEN_STATUSES.includes(status);
  const isAsked = isAhead && status === 'proposed' && proposerId !== userId;
  return { accept: isAsked, decline: isAsked, cancel: isAhead && !isAsked };
}

export interface Slot {
  kind: 'work' | 'visit';
  /** The job, or the record of work that came from none. */
  workId: string;
  startsAt: Date;
  endsAt: Date;
  /** False for a hirer's work days: a contractor runs several sites at once. */
  takesTheirTime: boolean;
}

export function isClash(one: Slot, other: Slot): boolean {
  const isOneTrip = one.workId === other.workId && (one.kind === 'work' || other.kind === 'work');
  const overlaps = one.startsAt < other.endsAt && other.startsAt < one.endsAt;
  return one.takesTheirTime && other.takesTheirTime && overlaps && !isOneTrip;
}
