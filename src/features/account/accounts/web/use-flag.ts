import { useQuery } from '@tanstack/react-query';
import type { Flag } from '../domain/flags';
import { sessionQuery } from './session';

export function useFlag(flag: Flag): boolean {
  return useQuery(sessionQuery).data?.flags[flag] ?? true;
}
