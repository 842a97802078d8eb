import { apiFor } from '@/platform/web/api/client';
import { query } from '@/platform/web/api/query';
import { THEMES } from '../domain/name';

export const themesApi = apiFor(THEMES);

export const ownThemesQuery = query([THEMES], () => themesApi.list());
