import { RESPONSE_ALREADY_SENT } from '@hono/node-server/utils/response';
import { z } from 'zod';
import { AppError, invalidInput } from '@/platform/shared/errors';
import { featureName } from '@/platform/shared/feature-name';
import { phrase } from '@/platform/shared/language';
import { EVENTS_PATH, MOST_WATCHED } from '@/platform/shared/live';
import { commonText } from '@/platform/shared/locales';
import type { Feature } from '../feature';
import { visitorContext } from '../http/request';
import type { LiveHub } from './hub';
import { STREAM_HEADERS } from './stream';

const subjects = z.array(z.string().regex(/^[\w:-]{1,80}$/)).max(MOST_WATCHED);

export function liveFeature(hub: LiveHub): Feature {
  return {
    name: featureName('live'),
    mount(app, services) {
      app.get(EVENTS_PATH, async (c) => {
        const { actor } = await visitorContext(c, services);
        if (!actor) throw new AppError('unauthenticated');
        const watched = subjects.safeParse(c.req.queries('watch') ?? []);
        if (!watched.success) throw invalidInput({ watch: phrase(commonText, (t) => t.fields.invalid) });
        if (c.req.raw.method === 'HEAD') return c.body(null, 200, STREAM_HEADERS);

        await hub.open(c.env.outgoing, actor, watched.data);
        return RESPONSE_ALREADY_SENT;
      });
    },
  };
}
