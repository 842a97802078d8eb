import { inTransaction, type Scope } from '@/platform/server/context';
import { theRow } from '@/platform/server/database/database';
import { requireRoom } from './file-rows';
import type { Arrival } from './prepare-file';
import { type UploadRow, uploads } from './tables';

/** Takes a share of the quota before any bytes reach the store. Every server process counts it. */
export function reserveRoom(outer: Scope, arrival: Arrival, size: number, expiresAt: Date): Promise<UploadRow> {
  return inTransaction(outer, async (scope) => {
    await requireRoom(scope, arrival.ownerId, arrival.path, size);
    return theRow(
      await scope.db
        .insert(uploads)
        .values({ ...arrival, size, expiresAt })
        .returning(),
    );
  });
}
