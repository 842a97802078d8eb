import { lte } from 'drizzle-orm';
import { getMe, rowsNaming } from '@/features/account/accounts/server';
import { inTransaction, type Scope } from '@/platform/server/context';
import type { Feature } from '@/platform/server/feature';
import { routesFor } from '@/platform/server/http/routes';
import { EVERY_MINUTE } from '@/platform/server/queue/tasks';
import { filesContract } from '../domain/contract';
import { FILES } from '../domain/name';
import { setAvatar } from './avatar';
import { discardFiles } from './file-rows';
import { removeDueBlobs } from './loose-blobs';
import { mountStorage } from './protocol/mount-storage';
import { storedKeys } from './stored-keys';
import { files, uploads } from './tables';

const routes = routesFor(filesContract);

async function sweepFiles(scope: Scope): Promise<void> {
  await scope.db.delete(uploads).where(lte(uploads.expiresAt, scope.now));
  await inTransaction(scope, (inner) => discardFiles(inner, lte(files.expiresAt, inner.now)));
  await removeDueBlobs(scope);
}

export const filesFeature: Feature = {
  name: FILES,
  storedFiles: [storedKeys],
  personalData: [
    // Deletion takes these two through `discardFilesOf`, which also sees to their bytes.
    { table: files, exported: rowsNaming(files.ownerId), withheld: ['downloadToken'] },
    { table: uploads },
  ],
  mount: mountStorage,
  sweeps: [{ name: 'sweep-files', cron: EVERY_MINUTE, run: sweepFiles }],
  routes: routes.router({
    setAvatar: routes.setAvatar.handler(async ({ context, input }) => {
      await setAvatar(context, input.path);
      return getMe(context);
    }),
    removeAvatar: routes.removeAvatar.handler(async ({ context }) => {
      await setAvatar(context, null);
      return getMe(context);
    }),
  }),
};
