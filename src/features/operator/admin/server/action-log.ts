import { and, eq, sql } from 'drizzle-orm';
import { alias } from 'drizzle-orm/pg-core';
import { accountDeleted } from '@/features/account/accounts/server';
import { users } from '@/features/account/accounts/server/tables';
import type { Scope } from '@/platform/server/context';
import { pagingBy } from '@/platform/server/database/paging';
import type { Page } from '@/platform/shared/schemas';
import type { AdminAction } from '../domain/choices';
import type { LogQuery } from '../domain/contract';
import type { ActionDetail, LogEntry } from '../domain/shapes';
import { toAccount } from './account-rows';
import { adminActions } from './tables';

/** Without an actor, the command line did it. */
export type ActingScope = Scope & { actor?: { id: string } };

/** In the action's own transaction, so that the log holds what happened and nothing else. */
export async function logAction(
  { db, now, actor }: ActingScope,
  action: AdminAction,
  userId: string | null,
  detail: ActionDetail = {},
): Promise<void> {
  await db.insert(adminActions).values({ action, adminId: actor?.id, userId, detail, createdAt: now });
}

const admins = alias(users, 'acting_admins');

export async function listActions({ db }: Scope, query: LogQuery): Promise<Page<LogEntry>> {
  const paging = pagingBy(adminActions, query);
  const rows = await db
    .select({ id: adminActions.id, createdAt: adminActions.createdAt, entry: adminActions, admin: admins, user: users })
    .from(adminActions)
    .leftJoin(admins, eq(admins.id, adminActions.adminId))
    .leftJoin(users, eq(users.id, adminActions.userId))
    .where(and(query.userId ? eq(adminActions.userId, query.userId) : undefined, paging.after))
    .orderBy(...paging.order)
    .limit(paging.limit);
  return paging.page(rows, ({ entry, admin, user }) => ({
    ...entry,
    admin: admin && toAccount(admin),
    user: user && toAccount(user),
    createdAt: entry.createdAt.toISOString(),
  }));
}

export const forgetNotesOnDeleted = accountDeleted.listener(async ({ db }, { userId }) => {
  await db
    .update(adminActions)
    .set({ detail: sql`${adminActions.detail} - 'note'` })
    .where(eq(adminActions.userId, userId));
});
