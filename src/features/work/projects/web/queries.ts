import { apiFor } from '@/platform/web/api/client';
import { pagedQuery } from '@/platform/web/api/paged-query';
import { type Query, query } from '@/platform/web/api/query';
import type { Project } from '../domain/contract';
import { PROJECTS } from '../domain/name';

export const projectsApi = apiFor(PROJECTS);

export const projectsQuery = pagedQuery([PROJECTS, 'list'], (cursor) => projectsApi.list({ cursor }));

export function projectQuery(id: string): Query<Project> {
  return query([PROJECTS, 'get', id], () => projectsApi.get({ id }));
}
