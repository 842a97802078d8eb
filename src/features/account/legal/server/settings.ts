import { z } from 'zod';
import type { SettingsIn } from '@/platform/server/settings';

export const legalSettings = {
  AGREEMENTS_DIR: z.string().optional(),
};

declare module '@/platform/server/settings' {
  interface Settings extends SettingsIn<typeof legalSettings> {}
}
