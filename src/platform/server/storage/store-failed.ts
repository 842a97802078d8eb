import { AppError } from '@/platform/shared/errors';
import { phrase } from '@/platform/shared/language';
import { commonText } from '@/platform/shared/locales';

/** A 503, which upload clients answer by trying again. */
export function storeFailed(cause: unknown): never {
  throw new AppError('unavailable', {
    type: 'storage',
    message: phrase(commonText, (t) => t.storageFailed(t.storageError)),
    action: phrase(commonText, (t) => t.errors.internal.action),
    cause,
  });
}
