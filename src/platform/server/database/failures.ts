import { DrizzleQueryError } from 'drizzle-orm';
import pg from 'pg';

const LOST_STATES = /^(08|57P|53300|25P03)/;
const LOST_MESSAGES = /timeout exceeded when trying to connect|Connection terminated|not queryable|end on the pool/;
/** A name with several addresses fails with one of these and no message. */
const LOST_CODES = /^(ECONNREFUSED|ECONNRESET|EPIPE|ETIMEDOUT|EHOSTUNREACH|ENETUNREACH|ENOTFOUND|EAI_AGAIN)$/;

/** PostgreSQL's code for what went wrong, however many other errors wrap it. */
export function sqlStateOf(error: unknown): string | undefined {
  if (error instanceof pg.DatabaseError) return error.code;
  return error instanceof Error ? sqlStateOf(error.cause) : undefined;
}

/** A deadlock or a serialization failure: PostgreSQL undid this transaction so that another could finish. */
export function isConflict(error: unknown): boolean {
  return ['40P01', '40001'].includes(sqlStateOf(error) ?? '');
}

export function isLockTimeout(error: unknown): boolean {
  return sqlStateOf(error) === '55P03';
}

export function isStatementTimeout(error: unknown): boolean {
  return sqlStateOf(error) === '57014';
}

export function isConnectionLost(error: unknown): boolean {
  const cause = error instanceof DrizzleQueryError ? error.cause : error;
  if (cause instanceof pg.DatabaseError) return LOST_STATES.test(cause.code ?? '');
  if (!(cause instanceof Error)) return false;
  const { message, code = '', syscall } = cause as NodeJS.ErrnoException;
  return LOST_MESSAGES.test(message) || LOST_CODES.test(code) || syscall === 'connect';
}
