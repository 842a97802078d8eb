import { bodyLimit } from 'hono/body-limit';
import type { z } from 'zod';
import { AppError, invalidInput, notFound } from '@/platform/shared/errors';
import { checkInput } from '@/platform/shared/field-messages';
import type { Context, Services } from '../context';
import { reportError } from '../log';
import type { Limit } from '../rate-limits';
import { cleanInput, tooLarge } from './clean-input';
import { toAppError } from './error-response';
import { type HttpApp, type HttpContext, languageOf, notJson, refuseCrossSiteWrite, visitorContext } from './request';

const TIMEOUT_MS = 70_000;
const MAX_BYTES = 16 * 1024;
const CALLS: Limit = { name: 'callable', requests: 30, seconds: 60 };

type Callable = (context: Context, data: unknown) => Promise<object>;

/** A function for signed-in callers. It runs outside any transaction. */
export function callable<Input>(
  schema: z.ZodType<Input>,
  run: (context: Context, input: Input) => Promise<object>,
): Callable {
  return (context, data) => {
    const parsed = checkInput(schema, cleanInput(data ?? {}));
    if ('fields' in parsed) throw invalidInput(parsed.fields);
    return run(context, parsed.data);
  };
}

/** Serves `/functions/NAME` in the callable protocol: `{ data }` in, and `{ result }` or `{ error }` out. */
export function mountCallables(app: HttpApp, services: Services, functions: Record<string, Callable>): void {
  async function call(c: HttpContext, name: string): Promise<object> {
    const run = Object.hasOwn(functions, name) ? functions[name] : undefined;
    if (!run) throw notFound();
    refuseCrossSiteWrite(c, services);
    const body: unknown = await c.req.json().catch(() => undefined);
    if (c.req.method !== 'POST' || typeof body !== 'object' || body === null || !('data' in body)) throw notJson();
    const { actor, ...context } = await visitorContext(c, services);
    if (!actor) throw new AppError('unauthenticated');
    await services.rateLimits.spend(CALLS, actor.id);
    return run({ ...context, actor }, body.data);
  }

  function refuse(c: HttpContext, error: AppError): Response {
    if (error.status >= 500) reportError(services.log, 'callable', error, { requestId: c.get('requestId') });
    const { message, data } = error.toBody(languageOf(c));
    const status = error.code.toUpperCase().replaceAll('-', '_');
    return Response.json({ error: { status, message, details: data } }, { status: error.status });
  }

  app.post('/functions/:name', bodyLimit({ maxSize: MAX_BYTES, onError: (c) => refuse(c, tooLarge()) }));
  app.on(['GET', 'POST'], '/functions/:name', (c) =>
    withinDeadline(call(c, c.req.param('name'))).then(
      (result) => c.json({ result }),
      (error) => refuse(c, toAppError(error)),
    ),
  );
}

export function withinDeadline<T>(work: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new AppError('deadline-exceeded')), TIMEOUT_MS);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
