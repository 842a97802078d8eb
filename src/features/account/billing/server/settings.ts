import { z } from 'zod';
import { httpUrl, type SettingsIn } from '@/platform/server/settings';

export const billingSettings = {
  PLAN_LIMITS: z.enum(['auto', 'on', 'off']).default('auto'),
  FREE_APPLICATIONS: z.coerce.number().int().min(0).default(10),
  FREE_OPEN_JOBS: z.coerce.number().int().min(0).default(3),
  STRIPE_SECRET_KEY: z.string().trim().optional(),
  STRIPE_WEBHOOK_SECRET: z.string().trim().optional(),
  STRIPE_API_URL: httpUrl.default('https://api.stripe.com'),
  STRIPE_PRICE_GENERAL: z.string().optional(),
  STRIPE_PRICE_WORKER_MONTHLY: z.string().optional(),
  STRIPE_PRICE_WORKER_ANNUAL: z.string().optional(),
  STRIPE_PRICE_HOMEOWNER_MONTHLY: z.string().optional(),
  STRIPE_PRICE_HOMEOWNER_ANNUAL: z.string().optional(),
  STRIPE_PRICE_CONTRACTOR_MONTHLY: z.string().optional(),
  STRIPE_PRICE_CONTRACTOR_ANNUAL: z.string().optional(),
};

declare module '@/platform/server/settings' {
  interface Settings extends SettingsIn<typeof billingSettings> {}
}
