import { randomUUID } from 'node:crypto';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { mkdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { gunzip, gunzipSync, gzipSync } from 'node:zlib';
import fc from 'fast-check';
import pg from 'pg';
import { expect, inject, onTestFinished } from 'vitest';
import { backUp } from '@/app/server/backups';
import { seedDemo } from '@/app/server/demo/seed-demo';
import { readSettings } from '@/app/server/settings';
import { startServer } from '@/app/server/start';
import { DEMO_PASSWORD, DEMO_SIGN_INS } from '@/features/account/accounts/domain/demo-accounts';
import { writeArchive } from '@/platform/server/backup/archive';
import { restoreBackup } from '@/platform/server/backup/restore-backup';
import { apiAt, succeeded } from '../harness/api';
import { runCommand } from '../harness/command';
import { contentsOf, filesIn } from '../harness/contents';
import { embeddedTemplate, temporaryFolder } from '../harness/embedded-template';
import { givenOn } from '../harness/given';
import { administer } from '../harness/postgres-cluster';
import { test } from '../harness/server';
import { TEST_SETTINGS } from '../harness/settings';
import { storageAt } from '../harness/uploads';

const quietly = () => {};

async function folder(copyOf?: string) {
  const { path, remove } = await temporaryFolder(copyOf);
  onTestFinished(remove);
  return path;
}

/** As a hosting company hands one over: its owner is no superuser, and its time zone is not ours. */
async function emptyPostgres() {
  const [cluster, name] = [inject('clusterUrl'), `empty_${randomUUID().replaceAll('-', '')}`];
  await administer(cluster, `create role ${name} login`);
  await administer(cluster, `create database ${name} owner ${name}`);
  await administer(cluster, `alter database ${name} set timezone = 'Asia/Kathmandu'`);
  return { ...TEST_SETTINGS, DATA_DIR: await folder(), DATABASE_URL: cluster.replace('postgres@', `${name}@`) + name };
}

async function started(settings) {
  const server = await startServer(settings);
  onTestFinished(server.stop);
  return server;
}

async function expectUntouched({ DATABASE_URL, DATA_DIR }, files = {}) {
  const client = new pg.Client(DATABASE_URL);
  await client.connect();
  const tables = await client.query(`select tablename from pg_tables where schemaname in ('public', 'drizzle')`);
  await client.end();
  expect([tables.rows, filesIn(DATA_DIR)]).toEqual([[], files]);
}

/** Format 1, spelled out, on the schema of the first migration. Every later release must restore it. */
async function earlyArchive(changes = {}, more = {}) {
  const schema = JSON.parse(readFileSync('migrations/meta/_journal.json', 'utf8')).entries[0].when;
  const tables = [{ name: 'users', columns: ['id', 'name', 'email', 'created_at', 'updated_at'], rows: 1 }];
  const label = { format: 1, release: '1.0.0', schema, takenAt: '2026-01-02T03:04:05.000Z' };
  const time = '2026-01-01 12:00:00.5+00';
  const entries = {
    'trabajos-backup.json': { ...label, tables, sequences: [], files: 1, ...changes },
    'rows/users/1.json': [[randomUUID(), 'María "Majo" Peña', 'majo@example.com', time, time]],
    'tasks.json': [{ name: 'deliver-mail', payload: { to: 'majo@example.com' } }],
    'files/ab/photo': 'bytes',
    ...more,
  };
  async function* inOrder() {
    for (const [name, value] of Object.entries(entries)) yield { name, bytes: Buffer.from(JSON.stringify(value)) };
  }
  const path = join(await folder(), 'early.tar.gz');
  await writeArchive(path, inOrder());
  return path;
}

test('the demo moves from a running embedded server to PostgreSQL and back, unchanged', {
  timeout: 300_000,
}, async () => {
  const laptop = { ...TEST_SETTINGS, DATA_DIR: await folder(await embeddedTemplate(startServer)) };
  const [cluster, laptopAgain] = [await emptyPostgres(), { ...TEST_SETTINGS, DATA_DIR: await folder() }];
  const [there, back] = [join(await folder(), 'there.tar.gz'), join(await folder(), 'back.tar.gz')];
  const source = await started(laptop);
  await seedDemo(source.services);
  await givenOn(source).job({ description: 'Tabs\t, "quotes", \\N, NULL, {braces}, ñ and 🚿\r\non two lines.' });
  const original = await contentsOf(source);
  expect(Math.min(original.tasks.length, Object.keys(original.files).length)).toBeGreaterThan(0);

  const { code, output } = await runCommand(['backup', there], laptop).ended;
  expect(output).toMatch(/^Rows: .*^Files: .*^Backed up [\d,]+ rows and \d+ files/ms);
  expect([code, statSync(there).mode & 0o777]).toEqual([0, 0o600]);
  expect((await runCommand(['doctor'], laptop).ended).output).toContain('ok       The last backup was taken');
  expect(await runCommand(['restore', there], cluster).ended).toMatchObject({ code: 0 });
  const onPostgres = await started(cluster);
  expect(await contentsOf(onPostgres)).toEqual(original);

  await backUp.run(onPostgres.services, back, quietly);
  await restoreBackup(readSettings(laptopAgain), back, quietly);
  const returned = await started(laptopAgain);
  expect(await contentsOf(returned)).toEqual(original);
  const credentials = { email: DEMO_SIGN_INS[0].email, password: DEMO_PASSWORD };
  expect((await apiAt(returned.url).post('//api/auth/sign-in/email', credentials)).status).toBe(200);
});

test('a backup holds one moment, whatever is written or deleted meanwhile', async ({ server, given }) => {
  const storage = storageAt(server.url, await given.homeowner());
  const photo = await storage.stored();
  await server.catchUp();
  const [before, path, target] = [await contentsOf(server), join(await folder(), 'b.tar.gz'), await emptyPostgres()];

  // This gets in after the backup has read the rows, and before it reads the files.
  let meanwhile: Promise<unknown>;
  async function interfere() {
    await given.application();
    await storage.send(storage.object(photo), { method: 'DELETE' });
    await server.catchUp();
  }
  const open = async (key) => {
    meanwhile ??= interfere();
    await meanwhile;
    return server.services.storage.open(key);
  };
  const summary = await backUp.run(
    { ...server.services, storage: { ...server.services.storage, open } },
    path,
    quietly,
  );
  expect(summary.missing).toEqual([]);
  await restoreBackup(readSettings(target), path, quietly);
  expect(await contentsOf(await started(target))).toEqual(before);

  await server.catchUp();
  expect((await contentsOf(server)).files).toEqual({});
});

test('a backup says which files the store has lost, and leaves nothing where it fails', async ({ server, given }) => {
  const [storage, place] = [storageAt(server.url, await given.homeowner()), await folder()];
  const photo = await storage.stored();
  const keys = Object.keys((await contentsOf(server)).files);
  const broken = { ...server.services.storage, open: () => Promise.reject(new Error('The bucket is down')) };
  await expect(backUp.run({ ...server.services, storage: broken }, join(place, 'a'), quietly)).rejects.toThrow(
    'bucket',
  );
  await expect(backUp.run(server.services, join(place, 'no', 'a'), quietly)).rejects.toThrow('cannot be written');
  expect(readdirSync(place)).toEqual([]);

  await rm(join(server.services.settings.DATA_DIR, 'files', keys[0]));
  expect(await backUp.run(server.services, join(place, 'a'), quietly)).toMatchObject({ missing: [keys[0]] });
  await storage.send(storage.object(photo), { method: 'DELETE' });
});

test('an archive of an older schema is restored and then upgraded, but only once', async () => {
  const [path, target] = [await earlyArchive(), await emptyPostgres()];
  await restoreBackup(readSettings(target), path, quietly);
  const server = await started(target);
  expect(await givenOn(server).sql('select name, created_at from users')).toEqual([
    { name: 'María "Majo" Peña', created_at: new Date('2026-01-01T12:00:00.500Z') },
  ]);
  await succeeded(apiAt(server.url).get('/agreements'));

  const restored = await contentsOf(server);
  expect([restored.tasks.length, Object.keys(restored.files)]).toEqual([1, ['ab/photo']]);
  await expect(restoreBackup(readSettings(target), path, quietly)).rejects.toThrow('The database is not empty');
  expect(await contentsOf(server)).toEqual(restored);
});

test('a damaged, foreign or newer archive is refused, and the target stays as it was', async () => {
  const [target, whole] = [await emptyPostgres(), readFileSync(await earlyArchive())];
  const restore = (path: string) => restoreBackup(readSettings(target), path, quietly);
  async function expectRefused(bytes: Uint8Array) {
    const path = join(await folder(), 'spoiled.tar.gz');
    await writeFile(path, bytes);
    await expect(restore(path)).rejects.toThrow('is damaged, or is not a Trabajos backup');
  }

  // A gzip file's first ten bytes are mostly remarks that nothing reads.
  await fc.assert(
    fc.asyncProperty(fc.integer({ min: 10, max: whole.length - 1 }), async (at) => {
      await expectRefused(whole.subarray(0, at));
      const flipped = whole.map((byte, index) => (index === at ? byte ^ 0xff : byte));
      // A changed byte can still unpack to the same contents, as when it points to another run of zeros.
      const unpacked = await promisify(gunzip)(flipped).catch(() => null);
      if (!unpacked?.equals(gunzipSync(whole))) await expectRefused(flipped);
    }),
    { seed: 20_270_315, numRuns: 40, examples: [[whole.length - 1], [whole.length - 8]] },
  );
  const edited = Buffer.from(gunzipSync(whole).toString('latin1').replace('majo@', 'evil@'), 'latin1');
  for (const bytes of [gzipSync(edited), gzipSync(''), Buffer.from(''), Buffer.from('name,email')]) {
    await expectRefused(bytes);
  }
  await expect(restore(await earlyArchive({}, { 'files/../outside': '' }))).rejects.toThrow('is damaged');
  await expect(restore(await earlyArchive({ format: 2, tables: 'other' }))).rejects.toThrow('from a newer Trabajos');
  await expect(restore(await earlyArchive({ schema: 9e12 }))).rejects.toThrow('from a newer Trabajos');
  await expect(restore(join(target.DATA_DIR, 'absent'))).rejects.toThrow('cannot be read (ENOENT)');
  await expectUntouched(target);

  // This one fails after rows and files have been written.
  await mkdir(join(target.DATA_DIR, 'files'));
  await writeFile(join(target.DATA_DIR, 'files', 'earlier'), '"same"');
  const files = filesIn(target.DATA_DIR);
  const late = await earlyArchive({}, { 'files/earlier': 'same', 'rows/strangers/1.json': [] });
  await expect(restore(late)).rejects.toThrow('strangers is not as Trabajos makes it');
  await expectUntouched(target, files);
});
