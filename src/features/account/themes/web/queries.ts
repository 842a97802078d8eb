import { apiFor } from '@/platform/web/api/client';
import { query } from '@/platform/web/api/query';
import type { themesContract } from '../domain/contract';

export const themesApi = apiFor<typeof themesContract>('themes');

export const ownThemesQuery = query(['themes'], () => themesApi.list());
