import type { Declarations } from '@/platform/server/declarations';
import type { Settings } from '@/platform/server/settings';

/** Leaflet fills in placeholders such as `{s}`, which may stand in the host. */
function tileOrigin({ MAP_TILE_URL }: Settings): string {
  return MAP_TILE_URL.split('/', 3)
    .join('/')
    .replace(/\/\/.*\}[^.]*/, '//*');
}

export const mapSources: Declarations['pageSources'] = (settings) => {
  if (!settings.GOOGLE_MAPS_API_KEY) return { 'img-src': [tileOrigin(settings)] };
  const google = [new URL(settings.GOOGLE_TILES_URL).origin];
  return { 'img-src': google, 'connect-src': google };
};
