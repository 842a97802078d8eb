import { and, eq, gt, isNull } from 'drizzle-orm';
import type { Scope } from '@/platform/server/context';
import { hashOf, newToken } from '@/platform/server/tokens';
import { DAY_MS } from '@/platform/shared/dates';
import { securityRefused } from './refusals';
import { accountLinks, type LinkPurpose, type User, users } from './tables';

const LIFETIMES_MS: Record<LinkPurpose, number> = { 'verify-email': 7 * DAY_MS, 'reset-password': DAY_MS / 24 };

/**
 * Returns the path of a page that does nothing until its button is pressed, because mail scanners open links.
 * `mailedTo` is null for a link that is handed over some other way, which then proves nothing about the address.
 */
export async function issueLink(
  { db, now }: Scope,
  purpose: LinkPurpose,
  userId: string,
  mailedTo: string | null,
): Promise<string> {
  const token = newToken();
  const expiresAt = new Date(now.getTime() + LIFETIMES_MS[purpose]);
  await db.insert(accountLinks).values({ tokenHash: hashOf(token), userId, purpose, mailedTo, expiresAt });
  return `/${purpose}?token=${token}`;
}

export async function readLink(
  { db, now }: Scope,
  purpose: LinkPurpose,
  token: string,
): Promise<{ user: User; provesEmail: boolean }> {
  const [found] = await db
    .select({ user: users, mailedTo: accountLinks.mailedTo })
    .from(accountLinks)
    .innerJoin(users, eq(users.id, accountLinks.userId))
    .where(
      and(
        eq(accountLinks.tokenHash, hashOf(token)),
        eq(accountLinks.purpose, purpose),
        gt(accountLinks.expiresAt, now),
        isNull(users.disabledAt),
      ),
    );
  if (found) return { user: found.user, provesEmail: found.mailedTo === found.user.email };
  throw securityRefused('link-is-spent');
}

export function requireMail({ services }: Scope): void {
  if (services.mailer) return;
  throw securityRefused('mail-is-off');
}
