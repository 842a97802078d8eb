import { createContext, use } from 'react';
import type { Me } from '../domain/contract';

export const MeContext = createContext<Me | null>(null);

/** The signed-in user, on any page behind the guard. */
export function useMe(): Me {
  const me = use(MeContext);
  if (!me) throw new Error('No user logged in');
  return me;
}
