import { useQuery } from '@tanstack/react-query';
import type { Flag } from '@/platform/shared/flags';
import { sessionQuery } from './session';

export function useFlag(flag: Flag): boolean {
  return useQuery(sessionQuery).data?.flags[flag] ?? true;
}
