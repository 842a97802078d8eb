import { z } from 'zod';
import { route } from '@/platform/shared/route';
import { byId, done, moment, pageOf, pageQuery } from '@/platform/shared/schemas';

const notification = z.object({
  id: z.string(),
  kind: z.string(),
  topic: z.string(),
  message: z.string(),
  isRead: z.boolean(),
  link: z.string().nullable(),
  createdAt: moment,
});
export type Notification = z.output<typeof notification>;

const notificationQuery = pageQuery.extend({ filter: z.enum(['all', 'unread', 'read']).default('all') });
export type NotificationQuery = z.output<typeof notificationQuery>;

export const notificationsContract = {
  list: route('GET /notifications', 'Your notifications, newest first', { access: 'signed-in' })
    .input(notificationQuery)
    .output(pageOf(notification)),
  unread: route('GET /notifications/unread', 'How many are unread in each topic, and the newest 20 of them', {
    access: 'signed-in',
  }).output(z.object({ byTopic: z.record(z.string(), z.number()), newest: z.array(notification) })),
  markRead: route('POST /notifications/{id}/read', 'Mark a notification as read', { access: 'signed-in' })
    .input(byId)
    .output(notification),
  markAllRead: route('POST /notifications/read-all', 'Mark all your notifications as read', {
    access: 'signed-in',
  }).output(done),
};
