import { apiFor } from '@/platform/web/api/client';
import { pagedQuery } from '@/platform/web/api/paged-query';
import { type Query, query } from '@/platform/web/api/query';
import type { Project, projectsContract } from '../domain/contract';

export const projectsApi = apiFor<typeof projectsContract>('projects');

export const projectsQuery = pagedQuery(['projects', 'list'], (cursor) => projectsApi.list({ cursor }));

export function projectQuery(id: string): Query<Project> {
  return query(['projects', 'get', id], () => projectsApi.get({ id }));
}
