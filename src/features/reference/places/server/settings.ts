import { z } from 'zod';
import { httpUrl, type SettingsIn } from '@/platform/server/settings';

export const mapSettings = {
  MAP_TILE_URL: z
    .string()
    .regex(/^https?:\/\/.*\{z\}/, 'must be an http(s) address with {z}, {x} and {y}')
    .default('https://tile.openstreetmap.org/{z}/{x}/{y}.png'),
  MAP_TILE_ATTRIBUTION: z.string().default('© OpenStreetMap contributors'),
  GOOGLE_MAPS_API_KEY: z.string().startsWith('AIza', 'must start with AIza').optional(),
  GOOGLE_TILES_URL: httpUrl.default('https://tile.googleapis.com'),
};

declare module '@/platform/server/settings' {
  interface Settings extends SettingsIn<typeof mapSettings> {}
}
