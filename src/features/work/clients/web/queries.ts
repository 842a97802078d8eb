import { apiFor } from '@/platform/web/api/client';
import { type PagedQuery, pagedQuery } from '@/platform/web/api/paged-query';
import { type Query, query } from '@/platform/web/api/query';
import type { Client, ClientList, clientsContract } from '../domain/contract';

export const clientsApi = apiFor<typeof clientsContract>('clients');

export function clientsQuery(words?: string): PagedQuery<ClientList> {
  return pagedQuery(['clients', 'list', words], (cursor) => clientsApi.list({ query: words, cursor }));
}

export function clientQuery(id: string): Query<Client> {
  return query(['clients', 'get', id], () => clientsApi.get({ id }));
}
