import { and, count, desc, eq } from 'drizzle-orm';
import { pagingBy } from '@/platform/server/database/paging';
import type { Feature } from '@/platform/server/feature';
import { routesFor } from '@/platform/server/http/routes';
import { publish } from '@/platform/server/live/publish';
import { notFound } from '@/platform/shared/errors';
import type { Language } from '@/platform/shared/language';
import { type Notification, notificationsContract } from '../domain/contract';
import { withdrawNamingDeleted } from './about';
import type { Notice } from './notice';
import { type NotificationRow, notifications } from './tables';

const NEWEST_UNREAD = 20;

const routes = routesFor(notificationsContract);

const shownTo = ({ id }: { id: string }): ReturnType<typeof and> =>
  and(eq(notifications.userId, id), eq(notifications.isInApp, true));

/** Later features define the kinds, so they are handed in. */
export function notificationsFeature(notices: Notice[]): Feature {
  const byKind = new Map(notices.map((notice) => [notice.kind, notice]));

  function present({ id, kind, values, isRead, createdAt }: NotificationRow, language: Language): Notification {
    const notice = byKind.get(kind);
    if (!notice) throw new Error(`No notice is named ${kind}`);
    return {
      id,
      kind,
      topic: notice.topic,
      isRead,
      message: notice.message(values, language),
      link: notice.link(values),
      createdAt: createdAt.toISOString(),
    };
  }

  return {
    name: 'notifications',
    listeners: [withdrawNamingDeleted],
    routes: routes.router({
      list: routes.list.handler(async ({ context: { db, actor, language }, input }) => {
        const paging = pagingBy(notifications, input);
        const inFilter = input.filter === 'all' ? undefined : eq(notifications.isRead, input.filter === 'read');
        const rows = await db
          .select()
          .from(notifications)
          .where(and(shownTo(actor), inFilter, paging.after))
          .orderBy(...paging.order)
          .limit(paging.limit);
        return paging.page(rows, (row) => present(row, language));
      }),
      unread: routes.unread.handler(async ({ context: { db, actor, language } }) => {
        const isUnread = and(shownTo(actor), eq(notifications.isRead, false));
        const { kind, createdAt, id } = notifications;
        const kinds = await db.select({ kind, count: count() }).from(notifications).where(isUnread).groupBy(kind);
        const newest = await db
          .select()
          .from(notifications)
          .where(isUnread)
          .orderBy(desc(createdAt), desc(id))
          .limit(NEWEST_UNREAD);
        const byTopic: Record<string, number> = {};
        for (const row of kinds) {
          const topic = byKind.get(row.kind)?.topic;
          if (topic) byTopic[topic] = (byTopic[topic] ?? 0) + row.count;
        }
        return { byTopic, newest: newest.map((row) => present(row, language)) };
      }),
      markRead: routes.markRead.handler(async ({ context: { db, actor, language }, input }) => {
        const [row] = await db
          .update(notifications)
          .set({ isRead: true })
          .where(and(eq(notifications.id, input.id), eq(notifications.userId, actor.id)))
          .returning();
        if (!row) throw notFound();
        await publish({ db }, actor.id, ['notifications']);
        return present(row, language);
      }),
      markAllRead: routes.markAllRead.handler(async ({ context: { db, actor } }) => {
        await db
          .update(notifications)
          .set({ isRead: true })
          .where(and(eq(notifications.userId, actor.id), eq(notifications.isRead, false)));
        await publish({ db }, actor.id, ['notifications']);
        return { ok: true };
      }),
    }),
  };
}
