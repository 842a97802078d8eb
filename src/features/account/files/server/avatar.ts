import { lockUser, showPicture } from '@/features/account/accounts/server';
import type { Context, Scope } from '@/platform/server/context';
import { atWidth } from '../domain/paths';
import { claimPhotos, releaseFiles } from './claims';

/** Null goes back to initials. */
export async function setAvatar(context: Context, path: string | null): Promise<void> {
  const { id } = await lockUser(context, context.actor.id);
  const paths = path === null ? [] : [path];
  const [photo] = await claimPhotos(context, { holder: `avatar:${id}`, ownerId: id, paths, field: 'path' });
  await showPicture(context, id, photo ? atWidth(photo.url, 320) : null);
}

export async function removeAvatar(scope: Scope, userId: string): Promise<void> {
  await showPicture(scope, userId, null);
  await releaseFiles(scope, `avatar:${userId}`);
}
