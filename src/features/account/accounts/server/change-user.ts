import { eq } from 'drizzle-orm';
import type { Scope } from '@/platform/server/context';
import { theRow } from '@/platform/server/database/database';
import { defineEvent } from '@/platform/server/events';
import { type User, users } from './tables';

export const userChanged = defineEvent<User>('user-changed');

/** Every change to a user's row passes here, so that whatever is derived from it can follow. It stays in this feature. */
export async function changeUser(scope: Scope, id: string, changes: Partial<User>): Promise<User> {
  const user = theRow(
    await scope.db
      .update(users)
      .set({ ...changes, updatedAt: scope.now })
      .where(eq(users.id, id))
      .returning(),
  );
  await userChanged.emit(scope, user);
  return user;
}
