import { z } from 'zod';
import { person } from '@/features/account/accounts/domain/contract';
import { TRADES } from '@/features/reference/trades/domain/trades';
import { PARTIES } from '@/features/work/work-records/domain/rules';
import { ruleMessage } from '@/platform/shared/field-messages';
import { route } from '@/platform/shared/route';
import { byId, id, moment, pageOf, pageQuery, requiredText } from '@/platform/shared/schemas';
import { reviewsText } from '../locales';

const review = z.object({
  id: z.string(),
  author: person,
  subject: person,
  /** The part that the subject played. */
  about: z.enum(PARTIES),
  category: z.enum(TRADES),
  rating: z.number(),
  text: z.string(),
  reply: z.object({ text: z.string(), createdAt: moment }).nullable(),
  canReply: z.boolean(),
  /** Set while only its author can read it. */
  hiddenUntil: moment.nullable(),
  createdAt: moment,
});
export type Review = z.output<typeof review>;

const recordReviews = z.object({
  mine: review.nullable(),
  /** Null until it is revealed. */
  theirs: review.nullable(),
  /** Set when the other side has written one: the reader has until then to write theirs. */
  writeBy: moment.nullable(),
  canWrite: z.boolean(),
});
export type RecordReviews = z.output<typeof recordReviews>;

const reviewList = pageOf(review).extend({
  /** How many reviews gave one star, two stars, and so on. */
  counts: z.array(z.number()),
  /** How many of them the reader's plan leaves out of the list. */
  withheld: z.number(),
});
export type ReviewList = z.output<typeof reviewList>;

const noRating = ruleMessage(reviewsText, (t) => t.problems.rating);
const noText = ruleMessage(reviewsText, (t) => t.problems.text);

export const replyInput = z.object({ id, text: requiredText(2000, noText) });
export const reviewInput = replyInput.extend({ rating: z.int(noRating).min(1, noRating).max(5, noRating) });
export type ReviewInput = z.output<typeof reviewInput>;

export const reviewsContract = {
  write: route('POST /work-records/{id}/reviews', 'Review the other side of an ended record', { access: 'member' })
    .input(reviewInput)
    .output(review),
  forRecord: route('GET /work-records/{id}/reviews', "A record's two reviews, as far as you may see them", {
    access: 'signed-in',
  })
    .input(byId)
    .output(recordReviews),
  about: route('GET /people/{id}/reviews', "A person's revealed reviews, newest first", { access: 'signed-in' })
    .input(pageQuery.extend({ id }))
    .output(reviewList),
  reply: route('POST /reviews/{id}/reply', 'Reply, once, to a review of you', { access: 'member' })
    .input(replyInput)
    .output(review),
};
