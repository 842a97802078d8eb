import { and, eq } from 'drizzle-orm';
import type { Scope } from '@/platform/server/context';
import { changeUser } from './change-user';
import { admins, type User } from './tables';

/** It counts once the address is confirmed. */
export async function giveAdminRights({ db, now }: Scope, { email }: User): Promise<void> {
  await db
    .insert(admins)
    .values({ email, createdAt: now })
    .onConflictDoUpdate({ target: admins.email, set: { isActive: true } });
}

/** On the word of whoever runs the server, which stands for a confirmed email. */
export async function vouchForAdmin(scope: Scope, user: User): Promise<void> {
  // Someone who has not chosen a role in the marketplace gets an account for the console alone.
  const userType = user.profileCompleted ? user.userType : 'admin';
  await changeUser(scope, user.id, { userType, emailVerified: true, disabledAt: null });
}

/** Says whether they had any. An account for the console alone starts again at onboarding. */
export async function takeAdminRights(scope: Scope, { id, email, userType }: User): Promise<boolean> {
  const isTheirs = and(eq(admins.email, email), eq(admins.isActive, true));
  const { rowCount } = await scope.db.update(admins).set({ isActive: false }).where(isTheirs);
  if (userType === 'admin') await changeUser(scope, id, { userType: 'worker', profileCompleted: false });
  return userType === 'admin' || Boolean(rowCount);
}
