import { and, eq, sql } from 'drizzle-orm';
import type { Scope } from '@/platform/server/context';
import { theRow } from '@/platform/server/database/database';
import type { Language } from '@/platform/shared/language';
import { authError } from '../../domain/auth-errors';
import { splitName } from '../../domain/names';
import { userWithEmail } from '../people';
import { signInMethods, type User, users } from '../tables';
import { askToVerify } from '../verify-email';
import type { Identity } from './providers';

/** Finds, joins or makes the account. `null` means that making one needs an email, which the provider did not give. */
export async function accountFor(scope: Scope, identity: Identity, language: Language): Promise<User | null> {
  const { db, now } = scope;
  const { provider: providerId, accountId, email } = identity;
  // There is no row to lock yet, and two first sign-ins at once must make one account.
  await db.execute(sql`select pg_advisory_xact_lock(hashtext(${`${providerId} ${accountId}`}))`);
  const [known] = await db
    .select({ user: users })
    .from(signInMethods)
    .innerJoin(users, eq(users.id, signInMethods.userId))
    .where(and(eq(signInMethods.providerId, providerId), eq(signInMethods.accountId, accountId)));
  if (known) return known.user;
  if (!email) return null;

  const holder = await userWithEmail(scope, email);
  // Both sides must have proved the address. Otherwise whoever merely typed it would get into the other's account.
  if (holder && !(holder.emailVerified && identity.isEmailVerified)) {
    throw authError('account-exists-with-different-credential');
  }
  const user = holder ?? (await createAccount(scope, { ...identity, email }, language));
  await db.insert(signInMethods).values({ userId: user.id, providerId, accountId, createdAt: now, updatedAt: now });
  return user;
}

async function createAccount(scope: Scope, identity: Required<Identity>, language: Language): Promise<User> {
  const { provider, email, isEmailVerified: emailVerified } = identity;
  const name = (identity.name.trim() || email.replace(/@.*/, '')).slice(0, 120).toWellFormed();
  const rows = await scope.db
    .insert(users)
    .values({ name, ...splitName(name), email, emailVerified, language, createdAt: scope.now, updatedAt: scope.now })
    .returning()
    .catch((cause) => {
      throw authError(`${provider}-profile-not-created`, undefined, cause);
    });
  const user = theRow(rows);
  await askToVerify(scope, user);
  return user;
}
