import { readdirSync, statSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { A_PDF, pdfOf } from '@test/harness/images';
import { test } from '@test/harness/server';
import { watchDeadlines } from '@test/harness/stalls';
import { multipartOf, objectsAt, storageAt } from '@test/harness/uploads';
import { expect, onTestFinished, vi } from 'vitest';

const MEGABYTE = 1024 * 1024;
const times = (count: number, run) => Promise.all(Array.from({ length: count }, run));
const statusesOf = (replies) => replies.map(({ status }) => status).toSorted();

function bytesStored({ services }) {
  const folder = join(services.settings.DATA_DIR, 'files');
  const entries = readdirSync(folder, { recursive: true }).map((name) => statSync(join(folder, name)));
  return entries.reduce((sum, entry) => sum + (entry.isFile() ? entry.size : 0), 0);
}

function watchWrites({ services }) {
  const writes = vi.spyOn(services.storage, 'put');
  onTestFinished(() => writes.mockRestore());
  return writes;
}

async function personWithRoom({ server, given }, bytes: number) {
  const storage = storageAt(server.url, await given.newcomer());
  const path = await storage.stored('documents', A_PDF);
  await given.sql('update files set size = $1 where path = $2', [500 * MEGABYTE - bytes, path]);
  return storage;
}

/** Sends a document with no stated length, and holds back its end until `finish`. */
function beginUpload(url: string, { id, token }, pdf = A_PDF) {
  const { type, body } = multipartOf(pdf);
  const headers = { authorization: `Bearer ${token}`, 'content-type': type };
  const sending = request(`${objectsAt(url)}?name=users/${id}/documents/a.pdf`, { method: 'POST', headers });
  const reply = new Promise((resolve) =>
    sending.on('response', (response) => resolve(response.resume())).on('error', resolve),
  );
  sending.write(body.subarray(0, -20));
  onTestFinished(() => sending.destroy());
  return { reply, finish: () => sending.end(body.subarray(-20)), hangUp: () => sending.destroy() };
}

test('of many files sent at once, only those that fit the quota reach the store', async ({ server, given }) => {
  const [storage, pdf] = [await personWithRoom({ server, given }, 3.5 * MEGABYTE), pdfOf(MEGABYTE)];
  const writes = watchWrites(server);
  const replies = await times(12, () => storage.upload(pdf, storage.pathIn('documents')));

  expect(statusesOf(replies)).toEqual([...Array(3).fill(200), ...Array(9).fill(402)]);
  expect(writes).toHaveBeenCalledTimes(3);
  const { name } = replies.find(({ status }) => status === 200).body;
  expect((await storage.send(`${storage.object(name)}?alt=media`)).bytes.equals(pdf)).toBe(true);
});

test('repeated chunks, and what is replaced, canceled or deleted, leave the store without a sweep', async ({
  server,
  given,
}) => {
  const [storage, pdf] = [await personWithRoom({ server, given }, 100 * MEGABYTE), pdfOf(MEGABYTE)];
  const before = bytesStored(server);
  const { session, path } = await storage.start(pdf.length, storage.pathIn('documents'));
  const canceled = await storage.start(pdf.length, storage.pathIn('documents'));
  await storage.command(canceled.session, 'upload', 0, pdf);

  for (const [step, megabytes] of [
    [() => storage.command(canceled.session, 'cancel'), 0],
    [() => times(20, () => storage.command(session, 'upload', 0, pdf)), 1],
    [() => storage.command(session, 'finalize'), 1],
    [() => times(8, () => storage.upload(pdf, path)), 1],
    [() => storage.send(storage.object(path), { method: 'DELETE' }), 0],
  ]) {
    await step();
    await expect.poll(() => bytesStored(server) - before, { message: String(step) }).toBe(megabytes * MEGABYTE);
  }
});

test('many uploads that fill the quota can all be ended at once', async ({ server, given }) => {
  const [storage, pdf] = [await personWithRoom({ server, given }, 20 * 300_000), pdfOf(300_000)];
  const starts = await times(20, () => storage.start(pdf.length, storage.pathIn('documents')));
  const replies = starts.map(({ session }) => storage.command(session, 'upload, finalize', 0, pdf));
  expect(statusesOf(await Promise.all(replies))).toEqual(Array(20).fill(200));
});

test('a body with no length is taken up to the limit', async ({ server, given }) => {
  const user = await given.newcomer();
  for (const [megabytes, status] of [
    [25, 200],
    [25.1, 400],
  ]) {
    const upload = beginUpload(server.url, user, pdfOf(Math.round(megabytes * MEGABYTE)));
    upload.finish();
    expect((await upload.reply).statusCode).toBe(status);
  }
});

test('senders who stall hold only their own places, and only for a while', async ({ server, given }) => {
  const [user, other, deadlines] = [await given.newcomer(), await given.newcomer(), watchDeadlines()];
  const stalled = [beginUpload(server.url, user), beginUpload(server.url, user)];
  await deadlines.until('stalls.ts', 2);

  const turnedAway = beginUpload(server.url, user);
  await deadlines.expire('turns.ts');
  expect(await turnedAway.reply).toMatchObject({ statusCode: 429, headers: { 'retry-after': '5' } });
  await storageAt(server.url, other).stored();

  const patient = beginUpload(server.url, user);
  patient.finish();
  await deadlines.until('turns.ts', 1);
  await deadlines.expire('stalls.ts', 2);
  const replies = await Promise.all([...stalled, patient].map(({ reply }) => reply));
  expect(replies.map(({ statusCode }) => statusCode)).toEqual([408, 408, 200]);
});

test('senders who hang up, in their turn or before it, give their places back', async ({ server, given }) => {
  const [user, deadlines] = [await given.newcomer(), watchDeadlines()];
  const uploads = await times(4, () => beginUpload(server.url, user));
  await deadlines.until('turns.ts', 2);
  for (const upload of uploads) upload.hangUp();

  await deadlines.until('turns.ts', 0);
  await deadlines.until('stalls.ts', 0);
  expect((await storageAt(server.url, user).upload(A_PDF, `users/${user.id}/documents/b`)).status).toBe(200);
});

test('a write that never ends, as after a crash, holds its room and its bytes for an hour', async ({
  server,
  given,
  clock,
}) => {
  const storage = await personWithRoom({ server, given }, A_PDF.length);
  const [store, send] = [server.services.storage, () => storage.upload(A_PDF, storage.pathIn('documents'))];
  const { put } = store;
  let abandoned: Promise<unknown>;
  const [key, giveUp] = await new Promise((written) => {
    watchWrites(server).mockImplementationOnce(async (key, bytes) => {
      await put(key, bytes);
      await new Promise((resolve) => written([key, resolve]));
    });
    abandoned = send();
  });

  expect((await send()).status).toBe(402);
  clock.advance({ minutes: 61 });
  await server.catchUp();
  expect(await store.open(key)).toBeNull();
  expect((await send()).status).toBe(200);
  giveUp();
  await abandoned;
});

test("a PDF's end mark is found wherever it lies", async ({ server, given }) => {
  const storage = storageAt(server.url, await given.newcomer());
  const pdf = Buffer.alloc(MEGABYTE, '%PDF-1.4 ');
  expect((await storage.upload(pdf, storage.pathIn('documents'))).body.data.reason).toBe('damaged');
  pdf.write('%%EOF', MEGABYTE / 2 - 2);
  expect((await storage.upload(pdf, storage.pathIn('documents'))).status).toBe(200);
});
