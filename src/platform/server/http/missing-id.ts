import { type AppError, invalidInput, notFound } from '@/platform/shared/errors';
import { phrase } from '@/platform/shared/language';
import { commonText } from '@/platform/shared/locales';

const THING_IN: Record<string, keyof typeof commonText.en.idRequired> = {
  jobs: 'job',
  comments: 'comment',
  users: 'user',
  workers: 'user',
  hirers: 'user',
  blocks: 'user',
};

/** A script whose variable is empty sends `/jobs//comments` or `DELETE /jobs/`, and "not found" would mislead it. */
export function missingId(path: string): AppError | undefined {
  const list = path.match(/([^/]+)\/(?:\/|$)/)?.[1] ?? '';
  const thing = Object.hasOwn(THING_IN, list) ? THING_IN[list] : undefined;
  return thing && invalidInput({ id: phrase(commonText, (t) => t.idRequired[thing]) });
}

/** `route` is a pattern such as `/jobs/{id}`, and `field` the part of it that is no id at all. */
export function unknownId(route: string, field: string): AppError {
  return notFound(route.includes(`/jobs/{${field}}`) ? phrase(commonText, (t) => t.jobNotFound) : undefined);
}
