import { and, count, desc, eq, type SQL, sql } from 'drizzle-orm';
import type { Context } from '@/platform/server/context';
import { pagingBy } from '@/platform/server/database/paging';
import { publish } from '@/platform/server/live/publish';
import { notFound } from '@/platform/shared/errors';
import type { Page, PageQuery } from '@/platform/shared/schemas';
import type { Notification } from '../domain/contract';
import { NOTIFICATIONS } from '../domain/name';
import { type Notice, noticesByKind } from './notice';
import { type NotificationRow, notifications } from './tables';

const NEWEST_UNREAD = 20;

/** Picks the actor's notifications of the kinds that this release knows, and words them. */
function readerFor(context: Context): {
  isOwn: SQL | undefined;
  topicOf(kind: string): Notification['topic'];
  present(row: NotificationRow): Notification;
} {
  const notices = noticesByKind(context);
  const noticeOf = (kind: string): Notice => notices.get(kind) as Notice;
  const isKnown = sql`${notifications.kind} = any(${sql.param([...notices.keys()])}::text[])`;
  return {
    isOwn: and(eq(notifications.userId, context.actor.id), isKnown),
    topicOf: (kind) => noticeOf(kind).topic,
    present({ id, kind, values, isRead, createdAt }) {
      const { topic, message, link } = noticeOf(kind);
      const text = { message: message(values, context.language), link: link(values) };
      return { id, kind, topic, isRead, ...text, createdAt: createdAt.toISOString() };
    },
  };
}

const isInApp = eq(notifications.isInApp, true);

export async function listNotifications(
  context: Context,
  query: PageQuery & { filter: 'all' | 'read' | 'unread' },
): Promise<Page<Notification>> {
  const { isOwn, present } = readerFor(context);
  const paging = pagingBy(notifications, query);
  const inFilter = query.filter === 'all' ? undefined : eq(notifications.isRead, query.filter === 'read');
  const rows = await context.db
    .select()
    .from(notifications)
    .where(and(isOwn, isInApp, inFilter, paging.after))
    .orderBy(...paging.order)
    .limit(paging.limit);
  return paging.page(rows, present);
}

export async function getUnread(
  context: Context,
): Promise<{ byTopic: Record<string, number>; newest: Notification[] }> {
  const { db } = context;
  const { isOwn, topicOf, present } = readerFor(context);
  const isUnread = and(isOwn, isInApp, eq(notifications.isRead, false));
  const { kind, createdAt, id } = notifications;
  const kinds = await db.select({ kind, count: count() }).from(notifications).where(isUnread).groupBy(kind);
  const newest = await db
    .select()
    .from(notifications)
    .where(isUnread)
    .orderBy(desc(createdAt), desc(id))
    .limit(NEWEST_UNREAD);
  const byTopic: Record<string, number> = {};
  for (const row of kinds) byTopic[topicOf(row.kind)] = (byTopic[topicOf(row.kind)] ?? 0) + row.count;
  return { byTopic, newest: newest.map(present) };
}

export async function markRead(context: Context, id: string): Promise<Notification> {
  const { isOwn, present } = readerFor(context);
  const [row] = await context.db
    .update(notifications)
    .set({ isRead: true })
    .where(and(eq(notifications.id, id), isOwn))
    .returning();
  if (!row) throw notFound();
  await publish(context, context.actor.id, [NOTIFICATIONS]);
  return present(row);
}

export async function markAllRead({ db, actor }: Context): Promise<void> {
  await db
    .update(notifications)
    .set({ isRead: true })
    .where(and(eq(notifications.userId, actor.id), eq(notifications.isRead, false)));
  await publish({ db }, actor.id, [NOTIFICATIONS]);
}
