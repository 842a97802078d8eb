import type { Page } from '@/platform/shared/schemas';
import { apiFor } from '@/platform/web/api/client';
import { type PagedQuery, pagedQuery } from '@/platform/web/api/paged-query';
import { type Query, query } from '@/platform/web/api/query';
import type { Conversation, Message } from '../domain/contract';
import { MESSAGING } from '../domain/name';

export const messagingApi = apiFor(MESSAGING);

// Each new message loads the pages on screen again, so they are kept short.
const limit = 25;

export const inboxQuery = pagedQuery([MESSAGING, 'inbox'], (cursor) => messagingApi.inbox({ cursor, limit }));
export const unreadMessagesQuery = query([MESSAGING, 'unread'], () => messagingApi.unread());

export function conversationQuery(id: string): Query<Conversation> {
  return query([MESSAGING, 'get', id], () => messagingApi.get({ id }));
}

export function messagesQuery(id: string): PagedQuery<Page<Message>> {
  return pagedQuery([MESSAGING, 'messages', id], (cursor) => messagingApi.messages({ id, cursor, limit }));
}
