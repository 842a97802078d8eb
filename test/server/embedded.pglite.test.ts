import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { startServer } from '@/app/server/start';
import { checkBackup } from '@/platform/server/backup/check-backup';
import { areFilesHeld, whileHoldingFiles } from '@/platform/server/backup/file-hold';
import { lastBackupAt } from '@/platform/server/backup/last-backup';
import { apiAt, succeeded } from '../harness/api';
import { runCommand } from '../harness/command';
import { A_JOB } from '../harness/given';
import { everyPage } from '../harness/reading';
import { openSite } from '../harness/server';
import { unservedDatabase } from '../harness/unserved-database';
import { storageAt } from '../harness/uploads';

test('one server holds a folder, and after kill -9 every acknowledged write is there', async () => {
  const { settings, poster } = await unservedDatabase();
  const doomed = runCommand(['serve'], settings);
  const api = apiAt(await doomed.url()).as(poster);
  await expect(startServer(settings)).rejects.toThrow(`Another Trabajos server is already using ${settings.DATA_DIR}`);

  // Several writers, so that the kill lands in the middle of someone's write.
  const acknowledged = [];
  async function write() {
    for (;;) {
      if (acknowledged.push((await succeeded(api.post('/jobs', A_JOB))).id) === 60) doomed.end('SIGKILL');
    }
  }
  await Promise.allSettled([write(), write(), write(), write()]);
  expect(acknowledged.length).toBeGreaterThanOrEqual(60);
  await doomed.ended;

  const restarted = runCommand(['serve'], settings);
  const kept = await everyPage(apiAt(await restarted.url()).as(poster), '/me/jobs');
  expect(kept.map(({ id }) => id)).toEqual(expect.arrayContaining(acknowledged));
  expect(await restarted.end('SIGTERM')).toMatchObject({ code: 0, output: expect.not.stringContaining('"error"') });
});

test('the embedded mode takes one backup a day by itself, and keeps the newest', async ({ onTestFinished }) => {
  const { server, clock, given, close } = await openSite({ DAILY_BACKUPS: '2' });
  onTestFinished(close);
  const { database, settings } = server.services;
  await storageAt(server.url, await given.homeowner()).stored();
  expect(await lastBackupAt(database.db)).toBeNull();

  for (const time of ['03-01T09:00', '03-02T07:00', '03-02T08:17', '03-02T23:00', '03-05T15:00']) {
    clock.set(`2090-${time}Z`);
    await server.catchUp();
  }
  const folder = join(settings.DATA_DIR, 'backups');
  expect(readdirSync(folder)).toEqual(['daily-2090-03-02.tar.gz', 'daily-2090-03-05.tar.gz']);
  expect(await given.sql('select id from backups')).toHaveLength(3);
  expect((await lastBackupAt(database.db)).toISOString()).toMatch(/^2090-03-05T15:00/);
  expect((await checkBackup(join(folder, 'daily-2090-03-05.tar.gz'), () => {})).files).toBeGreaterThan(0);

  expect(await areFilesHeld(database.db)).toBe(false);
  expect(await whileHoldingFiles(database, () => areFilesHeld(database.db))).toBe(true);
  expect(statSync(join(settings.DATA_DIR, 'run')).mode & 0o777).toBe(0o700);
});
