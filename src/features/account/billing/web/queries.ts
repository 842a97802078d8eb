import { apiFor } from '@/platform/web/api/client';
import { query } from '@/platform/web/api/query';
import { BILLING } from '../domain/name';

export const billingApi = apiFor(BILLING);

export const entitlementsQuery = query([BILLING, 'entitlements'], () => billingApi.entitlements());

// Always read again: it changes at Stripe and with time, with no write of ours.
export const billingQuery = { ...query([BILLING, 'mine'], () => billingApi.mine()), staleTime: 0 };
