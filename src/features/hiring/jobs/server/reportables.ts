import { eq } from 'drizzle-orm';
import type { Reportable } from '@/features/account/safety/server';
import { isLiveJob, jobColumns } from './job-rows';
import { jobComments, jobs } from './tables';

export const reportableJob: Reportable = async ({ db }, id) => {
  const [job] = await db.select(jobColumns).from(jobs).where(isLiveJob(id));
  return job && { authorId: job.posterId, evidence: `${job.title}\n${job.description}`, link: `/jobs/${id}` };
};

export const reportableComment: Reportable = async ({ db }, id) => {
  const [comment] = await db.select().from(jobComments).where(eq(jobComments.id, id));
  return comment && { authorId: comment.authorId, evidence: comment.text, link: `/jobs/${comment.jobId}` };
};
