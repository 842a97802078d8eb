import { eq } from 'drizzle-orm';
import type { Context, Scope } from '@/platform/server/context';
import { oncePerKey } from '@/platform/server/http/idempotency';
import type { Content } from '@/platform/server/storage/content';
import { toMetadata } from './file-rows';
import { type Arrival, prepareFile } from './prepare-file';
import { reserveRoom } from './reserve-room';
import { recordFile, storeFile, writingDeadline } from './store-file';
import { uploads } from './tables';

/** Stores a file that came in one request, and returns its metadata. */
export async function storeWholeUpload(context: Context, arrival: Arrival, sent: Content): Promise<unknown> {
  const prepared = await prepareFile(context, arrival, sent);
  const { file } = prepared;
  // Only now is the size known that counts: a photo is stored far smaller than it was sent.
  const { id } = await reserveRoom(context, arrival, file.size, writingDeadline(context));
  const release = ({ db }: Scope): Promise<unknown> => db.delete(uploads).where(eq(uploads.id, id));
  try {
    return await storeFile(context, prepared, async (scope) => {
      await release(scope);
      const record = (): Promise<unknown> => recordFile(scope, file).then(toMetadata);
      return oncePerKey({ ...context, ...scope }, [file.path, file.md5Hash], record);
    });
  } catch (error) {
    await release(context);
    throw error;
  }
}
