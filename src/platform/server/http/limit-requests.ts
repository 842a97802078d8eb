import { setImmediate } from 'node:timers/promises';
import type { Next } from 'hono';
import { matchedRoutes } from 'hono/route';
import type { RouterRoute } from 'hono/types';
import pLimit, { type LimitFunction } from 'p-limit';
import { AppError } from '@/platform/shared/errors';
import { EVENTS_PATH } from '@/platform/shared/live';
import { within } from '../deadline';
import type { Logger } from '../log';
import { answerWith, busy } from './error-response';
import { type HttpApp, type HttpContext, hasBody, WRITE_METHODS } from './request';

/** About three for each database connection. More at once would only wait in the pool, where nothing is refused. */
export const PLACES = 32;
/** Room for all the writes that one person may send in a minute. */
export const MOST_WAITING = 256;
/**
 * A request that takes longer is waiting for something else, such as a lock or a provider, and goes on without its
 * place. So the last in a full line starts within eight seconds, whatever those before it meet.
 */
const PLACE_MS = 1000;
/** For each turn of the event loop. Callers that ask again at once would otherwise leave no time to serve anyone. */
const MOST_REFUSALS_AT_ONCE = 128;
const WARN_EVERY_MS = 10_000;

/**
 * Has requests take turns, and refuses at once those that find their line full. Returns a function that gives one line
 * to all the routes that `mount` adds, so that a crowd of sign-ups or downloads cannot keep API calls out.
 */
export function limitRequests(
  app: HttpApp,
  log: Logger,
  acceptConnections: () => Promise<void>,
): (mount: () => void) => void {
  const lines = new Map<RouterRoute, LimitFunction>();
  const refusals = pLimit(MOST_REFUSALS_AT_ONCE);
  let warnedAt = Number.NEGATIVE_INFINITY;

  function lineFor(c: HttpContext): LimitFunction | undefined {
    // Uploads and streams last as long as their callers like, and have limits of their own.
    if (c.req.path === EVENTS_PATH || (isSending(c) && !c.req.path.startsWith('/api/'))) return undefined;
    const route = matchedRoutes(c).find((matched) => lines.has(matched));
    return route && lines.get(route);
  }

  async function refuse(c: HttpContext): Promise<Response> {
    await acceptConnections();
    await refusals(() => setImmediate());
    // A line in the log for each would add to the load.
    if (performance.now() - warnedAt > WARN_EVERY_MS) {
      warnedAt = performance.now();
      log.warn({ component: 'http' }, 'Refusing requests, because too many are waiting');
    }
    return answerWith(c, busy());
  }

  async function runInTurn(line: LimitFunction, c: HttpContext, next: Next): Promise<void> {
    const { answered } = await line(async () => {
      await acceptConnections();
      if (c.env.outgoing.destroyed) throw new AppError('cancelled');
      const answered = next();
      await within(PLACE_MS, answered, () => {});
      return { answered };
    });
    await answered;
  }

  app.use(async (c, next) => {
    const line = lineFor(c);
    if (!line) return next();
    if (isSending(c)) await receiveBody(c);
    return line.pendingCount < MOST_WAITING ? runInTurn(line, c, next) : refuse(c);
  });

  return (mount) => {
    const [line, before] = [pLimit(PLACES), app.routes.length];
    mount();
    for (const route of app.routes.slice(before)) lines.set(route, line);
  };
}

function isSending(c: HttpContext): boolean {
  return WRITE_METHODS.includes(c.req.method) && hasBody(c);
}

/** Before its turn, so that a slow sender holds no place. */
async function receiveBody(c: HttpContext): Promise<void> {
  const body = await c.req.raw.arrayBuffer().catch((cause) => {
    throw new AppError('cancelled', { cause });
  });
  c.req.raw = new Request(c.req.raw, { body });
}
