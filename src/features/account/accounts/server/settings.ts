import { z } from 'zod';
import { httpUrl, onOff, type SettingsIn } from '@/platform/server/settings';

export const accountSettings = {
  FEATURE_WORKER_PROFILES: onOff.default(true),
  FEATURE_MESSAGING: onOff.default(true),
  FEATURE_JOB_POSTING: onOff.default(true),
  GOOGLE_CLIENT_ID: z.string().optional(),
  GOOGLE_CLIENT_SECRET: z.string().optional(),
  GOOGLE_OAUTH_URL: httpUrl.optional(),
  FACEBOOK_CLIENT_ID: z.string().optional(),
  FACEBOOK_CLIENT_SECRET: z.string().optional(),
  FACEBOOK_OAUTH_URL: httpUrl.optional(),
};

declare module '@/platform/server/settings' {
  interface Settings extends SettingsIn<typeof accountSettings> {}
}
