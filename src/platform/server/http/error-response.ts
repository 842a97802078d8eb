import { ORPCError } from '@orpc/server';
import { DrizzleQueryError } from 'drizzle-orm';
import { HTTPException } from 'hono/http-exception';
import pg from 'pg';
import { AppError, codeForStatus } from '@/platform/shared/errors';
import { phrase } from '@/platform/shared/language';
import { commonText } from '@/platform/shared/locales';
import { isConflict, isConnectionLost, isLockTimeout, isStatementTimeout } from '../database/failures';
import { type Logger, reportError } from '../log';
import { RateLimitError } from '../rate-limits';
import { type HttpContext, languageOf, routeOf } from './request';

/** The request may well succeed in a moment. */
export function busy(cause?: unknown): AppError {
  const message = phrase(commonText, (t) => t.busy.message);
  return new AppError('unavailable', {
    reason: 'busy',
    message,
    action: phrase(commonText, (t) => t.busy.action),
    cause,
  });
}

export function toAppError(error: unknown): AppError {
  if (error instanceof AppError) return error;
  if (error instanceof ORPCError || error instanceof HTTPException) {
    return new AppError(codeForStatus(error.status), { cause: error });
  }
  if (isLockTimeout(error) || isStatementTimeout(error) || isConflict(error)) return busy(error);
  if (isConnectionLost(error)) return new AppError('unavailable', { cause: error });
  const cause = error instanceof DrizzleQueryError ? error.cause : error;
  if (cause instanceof pg.DatabaseError) return fromSqlState(cause.code ?? '', error);
  const message = error instanceof DrizzleQueryError ? phrase(commonText, (t) => t.databaseUnexpected) : undefined;
  return new AppError('internal', { message, reason: 'unknown-error', cause: error });
}

function fromSqlState(state: string, cause: unknown): AppError {
  if (state === '23505') return new AppError('already-exists', { cause });
  if (state === '23503') return new AppError('failed-precondition', { cause });
  if (state.startsWith('40')) return new AppError('aborted', { cause });
  if (state.startsWith('53')) return new AppError('unavailable', { cause });
  return new AppError('internal', { message: phrase(commonText, (t) => t.databaseFailed(t.databaseError)), cause });
}

export function errorResponse(c: HttpContext, thrown: unknown, log: Logger): Response {
  const error = toAppError(thrown);
  if (error.status >= 500)
    reportError(log, 'http', error, { requestId: c.get('requestId'), method: c.req.method, route: routeOf(c) });
  return answerWith(c, error);
}

export function answerWith(c: HttpContext, error: AppError): Response {
  const headers = new Headers({ 'cache-control': 'no-store' });
  if (error instanceof RateLimitError) headers.set('retry-after', String(error.retryAfterSeconds));
  return Response.json(error.toBody(languageOf(c)), { status: error.status, headers });
}
