import type { Page } from '@/platform/shared/schemas';
import { apiFor } from '@/platform/web/api/client';
import { type PagedQuery, pagedQuery } from '@/platform/web/api/paged-query';
import { type Query, query } from '@/platform/web/api/query';
import type { Conversation, Message, messagingContract } from '../domain/contract';

export const messagingApi = apiFor<typeof messagingContract>('messaging');

// Each new message loads the pages on screen again, so they are kept short.
const limit = 25;

export const inboxQuery = pagedQuery(['messaging', 'inbox'], (cursor) => messagingApi.inbox({ cursor, limit }));
export const unreadMessagesQuery = query(['messaging', 'unread'], () => messagingApi.unread());

export function conversationQuery(id: string): Query<Conversation> {
  return query(['messaging', 'get', id], () => messagingApi.get({ id }));
}

export function messagesQuery(id: string): PagedQuery<Page<Message>> {
  return pagedQuery(['messaging', 'messages', id], (cursor) => messagingApi.messages({ id, cursor, limit }));
}
