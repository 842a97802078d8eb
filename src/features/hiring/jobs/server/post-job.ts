import type { Context } from '@/platform/server/context';
import { theRow } from '@/platform/server/database/database';
import { newId } from '@/platform/server/ids';
import type { JobInput } from '../domain/job';
import { jobPosted } from './events';
import { claimJobPhotos } from './job-photos';
import { jobColumns } from './job-rows';
import { jobValues } from './job-values';
import { jobs } from './tables';

export async function postJob(context: Context, { photos, ...input }: JobInput): Promise<string> {
  const id = newId();
  const values = { ...jobValues(context, input), photos: await claimJobPhotos(context, id, photos) };
  const job = theRow(
    await context.db
      .insert(jobs)
      .values({ ...values, id, createdAt: context.now })
      .returning(jobColumns),
  );
  await jobPosted.emit(context, job);
  return job.id;
}
