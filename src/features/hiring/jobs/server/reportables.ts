import { eq } from 'drizzle-orm';
import type { Reportable } from '@/features/account/safety/server';
import { removeComment } from './comments';
import { removeJob } from './end-job';
import { isLiveJob, jobColumns } from './job-rows';
import { jobComments, jobs } from './tables';

const findReportedJob: Reportable['find'] = async ({ db }, id) => {
  const [job] = await db.select(jobColumns).from(jobs).where(isLiveJob(id));
  return job && { authorId: job.posterId, evidence: `${job.title}\n${job.description}`, link: `/jobs/${id}` };
};

const findReportedComment: Reportable['find'] = async ({ db }, id) => {
  const [comment] = await db.select().from(jobComments).where(eq(jobComments.id, id));
  return comment && { authorId: comment.authorId, evidence: comment.text, link: `/jobs/${comment.jobId}` };
};

export const jobReportables: Reportable[] = [
  { subject: 'job', find: findReportedJob, remove: removeJob },
  { subject: 'comment', find: findReportedComment, remove: removeComment },
];
