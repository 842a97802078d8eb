import { apiFor } from '@/platform/web/api/client';
import { type PagedQuery, pagedQuery } from '@/platform/web/api/paged-query';
import { type Query, query } from '@/platform/web/api/query';
import type { Client, ClientList } from '../domain/contract';
import { CLIENTS } from '../domain/name';

export const clientsApi = apiFor(CLIENTS);

export function clientsQuery(words?: string): PagedQuery<ClientList> {
  return pagedQuery([CLIENTS, 'list', words], (cursor) => clientsApi.list({ query: words, cursor }));
}

export function clientQuery(id: string): Query<Client> {
  return query([CLIENTS, 'get', id], () => clientsApi.get({ id }));
}
