import { z } from 'zod';

/** What others have seen a person do. Work records and reviews keep it, and nobody can edit their own. */
export const trackRecord = z.object({
  rating: z.number().nullable(),
  reviewCount: z.number(),
  completedJobs: z.number(),
  /** As a hirer: paid as agreed, and not. A job that is too recent to tell is in neither. */
  paidJobs: z.number(),
  unpaidJobs: z.number(),
  /** Jobs on which they left an entry unanswered for too long. */
  unansweredJobs: z.number(),
  /** As a hirer, the share of applications that they answered. Null when there are too few to tell. */
  replyPercent: z.number().nullable(),
});
export type TrackRecord = z.output<typeof trackRecord>;

export const NO_TRACK_RECORD: TrackRecord = {
  rating: null,
  reviewCount: 0,
  completedJobs: 0,
  paidJobs: 0,
  unpaidJobs: 0,
  unansweredJobs: 0,
  replyPercent: null,
};
