import { and, eq, isNull } from 'drizzle-orm';
import { getUser } from '@/features/account/accounts/server';
import type { Reportable } from '@/features/account/safety/server';
import type { Scope } from '@/platform/server/context';
import { recountRating } from './reveal-reviews';
import { type ReviewRow, reviews } from './tables';

async function findRevealed(scope: Scope, id: string): Promise<(ReviewRow & { link: string }) | undefined> {
  const [review] = await scope.db
    .select()
    .from(reviews)
    .where(and(eq(reviews.id, id), isNull(reviews.hiddenUntil), isNull(reviews.removedAt)));
  if (!review) return undefined;
  const { userType } = await getUser(scope, review.subjectId);
  return { ...review, link: `/${userType === 'worker' ? 'workers' : 'hirers'}/${review.subjectId}` };
}

const findReportedReview: Reportable['find'] = async (context, id) => {
  const review = await findRevealed(context, id);
  return review && { authorId: review.authorId, evidence: `${review.rating}/5\n${review.text}`, link: review.link };
};

/** A reply goes by the id of its review. */
const findReportedReply: Reportable['find'] = async (context, id) => {
  const review = await findRevealed(context, id);
  return review?.reply ? { authorId: review.subjectId, evidence: review.reply, link: review.link } : undefined;
};

async function whoseRating(scope: Scope, id: string): Promise<string[]> {
  const review = await findRevealed(scope, id);
  return review ? [review.subjectId] : [];
}

async function removeReview(scope: Scope, id: string): Promise<void> {
  const review = await findRevealed(scope, id);
  if (!review) return;
  await scope.db.update(reviews).set({ text: '', reply: null, removedAt: scope.now }).where(eq(reviews.id, id));
  await recountRating(scope, review.subjectId);
}

/** `repliedAt` stays, so the one reply is spent. */
async function removeReply({ db }: Scope, id: string): Promise<void> {
  await db.update(reviews).set({ reply: null }).where(eq(reviews.id, id));
}

export const reviewReportables: Reportable[] = [
  { subject: 'review', find: findReportedReview, remove: removeReview, alsoChanges: whoseRating },
  { subject: 'reply', find: findReportedReply, remove: removeReply },
];
