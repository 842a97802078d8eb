import { and, eq, isNull } from 'drizzle-orm';
import { accountDeleted } from '@/features/account/accounts/server';
import { removeComment } from './comments';
import { removeJob } from './end-job';
import { jobComments, jobs } from './tables';

export const removePostsOfDeleted = accountDeleted.listener(async (scope, { userId }) => {
  const posted = await scope.db
    .select({ id: jobs.id })
    .from(jobs)
    .where(and(eq(jobs.posterId, userId), isNull(jobs.deletedAt)));
  for (const { id } of posted) await removeJob(scope, id);
  const comments = await scope.db.select().from(jobComments).where(eq(jobComments.authorId, userId));
  for (const { id } of comments) await removeComment(scope, id);
});
