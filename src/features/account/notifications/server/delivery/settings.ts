import { z } from 'zod';
import { httpUrl, type SettingsIn } from '@/platform/server/settings';

export const deliverySettings = {
  PUSH_SERVICE_URL: z.url({ protocol: /^https$/, error: 'must start with https://' }).optional(),
  TWILIO_ACCOUNT_SID: z
    .string()
    .regex(/^AC\w+$/, 'must start with AC')
    .optional(),
  TWILIO_AUTH_TOKEN: z.string().trim().optional(),
  TWILIO_FROM: z
    .string()
    .regex(/^(\+\d+|MG\w+)$/, 'must be a number such as +13125550100, or start with MG')
    .optional(),
  TWILIO_API_URL: httpUrl.default('https://api.twilio.com'),
};

declare module '@/platform/server/settings' {
  interface Settings extends SettingsIn<typeof deliverySettings> {}
}
