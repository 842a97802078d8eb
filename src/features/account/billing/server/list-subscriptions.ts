import { and, eq } from 'drizzle-orm';
import type { Context } from '@/platform/server/context';
import { pagingBy } from '@/platform/server/database/paging';
import type { Page, PageQuery } from '@/platform/shared/schemas';
import type { Subscription } from '../domain/contract';
import { subscriptions } from './tables';

export async function listSubscriptions({ db, actor }: Context, query: PageQuery): Promise<Page<Subscription>> {
  const paging = pagingBy(subscriptions, query);
  const rows = await db
    .select()
    .from(subscriptions)
    .where(and(eq(subscriptions.userId, actor.id), paging.after))
    .orderBy(...paging.order)
    .limit(paging.limit);
  return paging.page(rows, (row) => ({
    ...row,
    currentPeriodStart: row.currentPeriodStart.getTime(),
    currentPeriodEnd: row.currentPeriodEnd.getTime(),
    createdAt: row.createdAt.toISOString(),
    updatedAt: row.updatedAt.toISOString(),
  }));
}
