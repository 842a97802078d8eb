import type { Photo } from '@/features/account/files/domain/contract';
import { claimPhotos, releaseFiles } from '@/features/account/files/server';
import type { Context, Scope } from '@/platform/server/context';

/** Without a list, the job's photos stay as they are. */
export async function claimJobPhotos(context: Context, jobId: string, paths?: string[]): Promise<Photo[] | undefined> {
  return paths && claimPhotos(context, { holder: `job:${jobId}`, ownerId: context.actor.id, paths, field: 'photos' });
}

export function releaseJobPhotos(scope: Scope, jobId: string): Promise<void> {
  return releaseFiles(scope, `job:${jobId}`);
}
