import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import { queryClient } from '@/platform/web/api/query-client';
import type { Billing } from '../domain/contract';
import { billingApi, billingQuery } from './queries';

async function sync(): Promise<Billing> {
  const billing = await billingApi.sync();
  // The account and its entitlements were read before this.
  await queryClient.invalidateQueries({ predicate: ({ queryKey }) => queryKey[1] !== 'mine' });
  return billing;
}

/** Someone who is back from Stripe must not wait for its webhook, so the server is asked to read Stripe first. */
export function useSyncedBilling(isBackFromStripe: boolean): UseQueryResult<Billing> {
  return useQuery(isBackFromStripe ? { ...billingQuery, queryFn: sync } : billingQuery);
}
