import { apiFor } from '@/platform/web/api/client';
import { query } from '@/platform/web/api/query';
import type { billingContract } from '../domain/contract';

export const billingApi = apiFor<typeof billingContract>('billing');

export const entitlementsQuery = query(['billing', 'entitlements'], () => billingApi.entitlements());

// Always read again: it changes at Stripe and with time, with no write of ours.
export const billingQuery = { ...query(['billing', 'mine'], () => billingApi.mine()), staleTime: 0 };
