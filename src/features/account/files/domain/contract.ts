import { z } from 'zod';
import { me } from '@/features/account/accounts/domain/contract';
import { route } from '@/platform/shared/route';
import { MAX_PATH_LENGTH } from './paths';

/** A request names a file by the path that it was uploaded to, such as `users/{id}/photos/porch.jpg`. */
export const filePath = z.string().min(1).max(MAX_PATH_LENGTH);

/** Whoever is given this can see the photo. `url` takes a `width` for a smaller copy. */
export const photo = z.object({ path: z.string(), url: z.string(), width: z.number(), height: z.number() });
export type Photo = z.output<typeof photo>;

export const filesContract = {
  setAvatar: route('PUT /me/photo', 'Use a photo that you uploaded as your picture', { access: 'signed-in' })
    .input(z.object({ path: filePath }))
    .output(me),
  removeAvatar: route('DELETE /me/photo', 'Remove your picture', { access: 'signed-in' }).output(me),
};
