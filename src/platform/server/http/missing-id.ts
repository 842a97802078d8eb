import { type AppError, invalidInput, notFound } from '@/platform/shared/errors';
import type { Services } from '../context';

/** A script whose variable is empty sends `/widgets//parts` or `DELETE /widgets/`, and "not found" would mislead it. */
export function missingId({ declared }: Services, path: string): AppError | undefined {
  const list = path.match(/([^/]+)\/(?:\/|$)/)?.[1];
  const ids = declared('idsInPaths').find(({ after }) => after === list);
  return ids && invalidInput({ id: ids.required });
}

/** `route` is a pattern such as `/widgets/{id}`, and `field` the part of it that is no id at all. */
export function unknownId({ declared }: Services, route: string, field: string): AppError {
  return notFound(declared('idsInPaths').find(({ after }) => route.includes(`/${after}/{${field}}`))?.unknown);
}
