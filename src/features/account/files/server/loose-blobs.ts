import { inArray, lte, sql } from 'drizzle-orm';
import { areFilesHeld } from '@/platform/server/backup/file-hold';
import type { Scope } from '@/platform/server/context';
import { looseBlobs } from './tables';

const BATCH = 20;

export async function removeBlobsAt({ db }: Scope, keys: string[], removeAt: Date): Promise<void> {
  if (keys.length === 0) return;
  await db
    .insert(looseBlobs)
    .values(keys.map((key) => ({ key, removeAt })))
    .onConflictDoUpdate({ target: looseBlobs.key, set: { removeAt } });
}

export async function keepBlobs({ db }: Scope, keys: string[]): Promise<void> {
  await db.delete(looseBlobs).where(inArray(looseBlobs.key, keys));
}

/** Leaves alone any that were kept in the meantime. */
export async function removeLooseBlobsNow({ db, now }: Scope, keys: string[]): Promise<void> {
  await db.update(looseBlobs).set({ removeAt: now }).where(inArray(looseBlobs.key, keys));
}

export async function removeDueBlobs({ db, now, services }: Scope): Promise<void> {
  for (;;) {
    const due = await db.select().from(looseBlobs).where(lte(looseBlobs.removeAt, now)).limit(BATCH);
    if (due.length === 0 || (await areFilesHeld(db))) return;
    const keys = due.map(({ key }) => key);
    await Promise.all(keys.map((key) => services.storage.remove(key)));
    await db.delete(looseBlobs).where(inArray(looseBlobs.key, keys));
  }
}

export async function areBlobsGone({ db }: Scope, keys: string[]): Promise<boolean> {
  return (await db.$count(looseBlobs, sql`${looseBlobs.key} = any(${sql.param(keys)}::text[])`)) === 0;
}
