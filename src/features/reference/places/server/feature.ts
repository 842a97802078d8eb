import type { Feature } from '@/platform/server/feature';
import { publicRoutesFor } from '@/platform/server/http/routes';
import { placesContract } from '../domain/contract';
import { PLACES } from '../domain/name';
import { findPlaces } from './gazetteer';
import { mapSources } from './map-sources';
import { mapSettings } from './settings';

const routes = publicRoutesFor(placesContract);

export const placesFeature: Feature = {
  name: PLACES,
  pageSources: [mapSources],
  settings: mapSettings,
  routes: routes.router({
    find: routes.find.handler(({ input }) => ({ items: findPlaces(input.text) })),
    mapSource: routes.mapSource.handler(
      ({
        context: {
          services: { settings },
        },
      }) => ({
        tileUrl: settings.MAP_TILE_URL,
        attribution: settings.MAP_TILE_ATTRIBUTION,
        google: settings.GOOGLE_MAPS_API_KEY
          ? { url: settings.GOOGLE_TILES_URL, key: settings.GOOGLE_MAPS_API_KEY }
          : null,
      }),
    ),
  }),
};
