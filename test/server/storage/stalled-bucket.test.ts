import { A_PDF } from '@test/harness/images';
import { test } from '@test/harness/server';
import { endlessAnswer, openStalledServer, watchDeadlines } from '@test/harness/stalls';
import { storageAt } from '@test/harness/uploads';
import { expect, onTestFinished, vi } from 'vitest';
import { openStore } from '@/platform/server/storage/open-store';

/** Sends one of the site's three kinds of call to a bucket that stalls. */
async function stallBucket({ services }, method: 'put' | 'open' | 'remove', opening?: string | Buffer) {
  const stalled = await openStalledServer(opening);
  const keys = { S3_URL: `http://${stalled.address}/bucket`, S3_ACCESS_KEY_ID: 'a', S3_SECRET_ACCESS_KEY: 'b' };
  const spies = [
    vi.spyOn(services.storage, method).mockImplementation(openStore({ ...services.settings, ...keys })[method]),
    vi.spyOn(services.log, 'error').mockReturnValue(),
  ];
  const recover = () => spies.map((spy) => spy.mockRestore());
  onTestFinished(recover);
  return { ...stalled, recover, store: services.storage };
}

test.for([
  ['never answers', undefined, 's3-store.ts'],
  ['drips its refusal', endlessAnswer(403), 'stalls.ts'],
])('when the bucket %s, an upload is told to try again', async ([, opening, limit], { server, given }) => {
  const [storage, bucket] = [storageAt(server.url, await given.newcomer()), await stallBucket(server, 'put', opening)];
  const deadlines = watchDeadlines();
  const reply = storage.upload(A_PDF, storage.pathIn('documents'));

  await bucket.holdsACaller();
  await deadlines.expire(limit);
  expect((await reply).status).toBe(503);
  expect(await given.sql('select from uploads where finished_at is null')).toEqual([]);
});

test('when a chunk stalls on its way back from the bucket, the upload can be ended later', async ({
  server,
  given,
}) => {
  const storage = storageAt(server.url, await given.newcomer());
  const { session } = await storage.start(A_PDF.length, storage.pathIn('documents'));
  await storage.command(session, 'upload', 0, A_PDF);
  const [bucket, deadlines] = [await stallBucket(server, 'open', endlessAnswer()), watchDeadlines()];
  const reply = storage.command(session, 'finalize');

  await bucket.holdsACaller();
  await deadlines.expire('stalls.ts');
  expect((await reply).status).toBe(503);
  bucket.recover();
  expect((await storage.command(session, 'finalize')).status).toBe(200);
});

test('a download is timed while it waits for the bucket, and not while its reader rests', async ({ server }) => {
  const [bucket, deadlines] = [await stallBucket(server, 'open', `${endlessAnswer()}a start`), watchDeadlines()];
  const download = await bucket.store.open('a');
  await bucket.holdsACaller();
  await deadlines.until('stalls.ts', 0);
  await deadlines.until('s3-store.ts', 0);

  const outcome = new Response(download).text().catch(({ message }) => message);
  await bucket.holdsACaller();
  await deadlines.expire('stalls.ts');
  expect(await outcome).toBe('The sender stalled');
});

test('a file is deleted though the bucket never answers, and its bytes go later', async ({ server, given }) => {
  const storage = storageAt(server.url, await given.newcomer());
  const path = await storage.stored('documents', A_PDF);
  const [bucket, deadlines] = [await stallBucket(server, 'remove'), watchDeadlines()];
  const due = () => given.sql('select from loose_blobs where remove_at <= $1', [server.services.clock()]);

  expect((await storage.send(storage.object(path), { method: 'DELETE' })).status).toBe(204);
  await deadlines.expire('s3-store.ts');
  await vi.waitUntil(() => server.services.log.error.mock.calls.length > 0);
  expect(await due()).toHaveLength(1);
  bucket.recover();
  await server.catchUp();
  expect(await due()).toEqual([]);
});
