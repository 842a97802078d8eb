import { z } from 'zod';
import { route } from '@/platform/shared/route';
import { wholeList } from '@/platform/shared/schemas';

export const place = z.object({
  /** Names this place and no other when sent as `location`: a ZIP, or "City, ST". */
  location: z.string(),
  city: z.string(),
  state: z.string(),
  lat: z.number(),
  lng: z.number(),
});
export type Place = z.output<typeof place>;

const mapSource = z.object({
  tileUrl: z.string(),
  attribution: z.string(),
  google: z.object({ url: z.string(), key: z.string() }).nullable(),
});
export type MapSource = z.output<typeof mapSource>;

export const placesContract = {
  find: route('GET /places', 'Places that a ZIP or a city name could mean, largest first', { access: 'signed-in' })
    .input(z.object({ text: z.string().max(100).default('') }))
    .output(wholeList(place)),
  mapSource: route('GET /map', 'Where map tiles come from', { access: 'public' }).output(mapSource),
};
