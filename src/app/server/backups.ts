import { storedKeys } from '@/features/account/files/server/stored-keys';
import { takeDailyBackup } from '@/platform/server/backup/daily-backup';
import { lastBackupAt } from '@/platform/server/backup/last-backup';
import { type BackupSummary, takeBackup } from '@/platform/server/backup/take-backup';
import type { Services } from '@/platform/server/context';
import type { Feature } from '@/platform/server/feature';
import type { Progress } from '@/platform/server/progress';
import { HOURLY } from '@/platform/server/queue/tasks';

/** What can be had without migrating the database. */
export type Stores = Pick<Services, 'database' | 'storage' | 'clock'>;

export const backUp = {
  name: 'back-up',
  run: (stores: Stores, path: string, progress: Progress): Promise<BackupSummary> =>
    takeBackup({ ...stores, storedKeys }, path, progress),
};

export const findLastBackup = {
  name: 'find-last-backup',
  run: async ({ database }: Stores): Promise<string | null> => (await lastBackupAt(database.db))?.toISOString() ?? null,
};

export const backupsFeature: Feature = {
  name: 'backups',
  errands: [backUp, findLastBackup],
  sweeps: [{ name: 'daily-backup', cron: HOURLY, run: (scope) => takeDailyBackup(scope, storedKeys) }],
};
