/**
 * How many tasks of each lane one process runs at a time. Each outside service has a lane, so one that hangs delays only
 * its own work. Codes and reset links have theirs, so they never stand behind a pile of news.
 */
export const LANES = {
  'mailed-codes': 4,
  'texted-codes': 4,
  mail: 4,
  texts: 4,
  push: 4,
  'file-store': 4,
  payments: 4,
  /** Work on the database alone that someone is waiting to see. */
  prompt: 3,
  bulk: 2,
} as const;
export type Lane = keyof typeof LANES;

/** Bulk work is in the queue that release 1 used for everything, so what that left behind is still picked up. */
export function queueOf(lane: Lane): string {
  return lane === 'bulk' ? 'tasks' : `tasks-${lane}`;
}

export const ALL_LANES = Object.keys(LANES) as Lane[];
