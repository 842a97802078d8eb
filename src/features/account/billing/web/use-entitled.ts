import { useQuery } from '@tanstack/react-query';
import type { ProFeature } from '../domain/catalogue';
import { entitlementsQuery } from './queries';

/** The server's answer, which the guard has loaded before any page shows. False when the check failed. */
export function useEntitled(feature: ProFeature): boolean {
  return useQuery(entitlementsQuery).data?.features.includes(feature) ?? false;
}

/** False while nothing is withheld from free accounts. */
export function useLimitsApply(): boolean {
  return useQuery(entitlementsQuery).data?.limitsApply ?? false;
}
