import { createHash, randomUUID } from 'node:crypto';
import { deleteApp, initializeApp } from '@firebase/app';
import * as sdk from '@firebase/storage';
import { A_PDF, examine, heavyJpeg, picture } from '@test/harness/images';
import type { testWith } from '@test/harness/server';
import { multipartOf, storageAt } from '@test/harness/uploads';
import { expect, onTestFinished } from 'vitest';

/** The real Firebase client, pointed at our server, as a function from a path to its reference. */
function clientOf(url: string, user: { token: string } | null, bucket = 'trabajos') {
  const app = initializeApp({ storageBucket: bucket }, randomUUID());
  onTestFinished(() => deleteApp(app));
  const storage = sdk.getStorage(app);
  sdk.connectStorageEmulator(storage, '127.0.0.1', Number(new URL(url).port), { mockUserToken: user?.token });
  return (path: string) => sdk.ref(storage, path);
}

const md5 = (bytes: Uint8Array) => createHash('md5').update(bytes).digest('base64');
const codeOf = (call: PromiseLike<unknown>) => call.then(String, ({ code }) => code);
const largePdf = Buffer.concat([A_PDF, Buffer.from(randomUUID().repeat(60_000))]);

/** What must hold on every file store. `keysIn` lists what the store really holds. */
export function protocolSuite(test: ReturnType<typeof testWith>, keysIn: (server) => Promise<string[]>) {
  test('a plain multipart upload works, and a repeat with its key keeps the first file', async ({ server, given }) => {
    const storage = storageAt(server.url, await given.newcomer());
    const [path, { type, body }] = [storage.pathIn('photos'), multipartOf(await picture().png().toBuffer())];
    const send = () => storage.post(path, { 'content-type': type, 'idempotency-key': 'once' }, body);

    const first = await send();
    const keys = await keysIn(server);
    expect(first.status).toBe(200);
    expect((await send()).body).toEqual(first.body);
    expect((await fetch(`${storage.object(path)}?alt=media&token=${first.body.downloadTokens}`)).status).toBe(200);
    await server.catchUp();
    expect(await keysIn(server)).toEqual(keys);

    // A form on another site could send this type.
    const asForm = { 'content-type': type.replace('related', 'form-data') };
    expect((await storage.post(path, asForm, body)).status).toBe(400);
  });

  test('the SDK uploads a photo, reads and changes its metadata, downloads and deletes it', async ({
    server,
    given,
  }) => {
    const [user, before] = [await given.newcomer(), await keysIn(server)];
    const fullPath = `users/${user.id}/photos/baño 100% + más?.png`;
    const photo = clientOf(server.url, user)(fullPath);

    const sent = await picture().png().toBuffer();
    await sdk.uploadBytes(photo, sent, { contentType: 'text/html', customMetadata: { room: 'baño', old: 'yes' } });
    const url = await sdk.getDownloadURL(photo);
    const download = await fetch(url);
    const bytes = Buffer.from(await download.arrayBuffer());
    expect(download.headers.get('content-type')).toBe('image/png');
    expect(await examine(bytes)).toMatchObject({ width: 600, height: 400 });
    expect(await sdk.getMetadata(photo)).toMatchObject({
      bucket: 'trabajos',
      fullPath,
      name: 'baño 100% + más?.png',
      size: bytes.length,
      md5Hash: md5(bytes),
      contentType: 'image/png',
      timeCreated: expect.stringMatching(/^20.*Z$/),
      customMetadata: { room: 'baño', old: 'yes' },
    });
    expect(Buffer.from(await sdk.getBytes(photo, 100))).toEqual(bytes.subarray(0, 100));

    const changed = await sdk.updateMetadata(photo, { contentLanguage: 'es', customMetadata: { old: null } });
    expect([changed.customMetadata, changed.contentLanguage, changed.metageneration]).toEqual([
      { room: 'baño' },
      'es',
      '2',
    ]);

    await sdk.uploadString(photo, `data:image/png;base64,${sent.toString('base64')}`, 'data_url');
    expect((await fetch(url)).status, 'the address of a replaced photo').toBe(403);

    await sdk.deleteObject(photo);
    for (const call of [sdk.getMetadata, sdk.getBytes, sdk.deleteObject]) {
      expect(await codeOf(call(photo))).toBe('storage/object-not-found');
    }
    await server.catchUp();
    expect(await keysIn(server)).toEqual(before);
  });

  test('the SDK uploads in chunks, pauses and resumes, and the bytes arrive whole', async ({ server, given }) => {
    const user = await given.newcomer();
    const at = clientOf(server.url, user);
    const document = at(`users/${user.id}/documents/policy.pdf`);

    const task = sdk.uploadBytesResumable(document, largePdf, { md5Hash: md5(largePdf) });
    let pausedAt = 0;
    await new Promise<void>((paused) => {
      task.on('state_changed', ({ state, bytesTransferred }) => {
        if (state === 'paused') paused();
        if (pausedAt > 0 || bytesTransferred === 0) return;
        pausedAt = bytesTransferred;
        task.pause();
      });
    });
    expect(pausedAt).toBeLessThan(largePdf.length);
    expect(await codeOf(sdk.getMetadata(document))).toBe('storage/object-not-found');
    task.resume();

    expect((await task).metadata).toMatchObject({ size: largePdf.length, contentType: 'application/pdf' });
    expect(md5(Buffer.from(await sdk.getBytes(document)))).toBe(md5(largePdf));
    expect(await codeOf(sdk.getDownloadURL(document))).toBe('storage/no-download-url');

    const { ref } = await sdk.uploadBytesResumable(at(`users/${user.id}/photos/wall.jpg`), await heavyJpeg());
    expect(await examine(Buffer.from(await sdk.getBytes(ref)))).toMatchObject({ width: 1200, height: 900 });
  });

  test('the SDK lists folders, page by page', async ({ server, given }) => {
    const user = await given.newcomer();
    const at = (path: string) => clientOf(server.url, user)(`users/${user.id}/${path}`);
    for (const name of ['a.pdf', 'b.pdf', 'old/c.pdf', 'old/d.pdf'])
      await sdk.uploadBytes(at(`documents/${name}`), A_PDF);
    const names = ({ prefixes, items }) => [...items, ...prefixes].map(({ name }) => name);

    expect(names(await sdk.listAll(at('')))).toEqual(['documents']);
    const first = await sdk.list(at('documents'), { maxResults: 2 });
    const second = await sdk.list(at('documents'), { maxResults: 2, pageToken: first.nextPageToken });
    expect([names(first), names(second), second.nextPageToken]).toEqual([['a.pdf', 'b.pdf'], ['old'], undefined]);
  });

  test('the SDK gets the right codes signed out, in another folder and over the quota', async ({ server, given }) => {
    const [owner, other, admin] = [await given.newcomer(), await given.newcomer(), await given.admin()];
    const path = await storageAt(server.url, owner).stored('documents', A_PDF);
    const calls = [
      (ref) => sdk.uploadBytes(ref, A_PDF),
      (ref) => sdk.uploadBytesResumable(ref, largePdf),
      (ref) => sdk.updateMetadata(ref, { contentLanguage: 'es' }),
      (ref) => sdk.listAll(ref.parent),
      sdk.getMetadata,
      sdk.getBytes,
      sdk.deleteObject,
    ];
    for (const [user, where, code] of [
      [null, path, 'unauthenticated'],
      [{ token: 'expired' }, path, 'unauthenticated'],
      [other, path, 'unauthorized'],
      [admin, path, 'unauthorized'],
      [owner, 'public/notes/a.pdf', 'unauthorized'],
    ]) {
      const ref = clientOf(server.url, user)(where);
      for (const call of calls) expect(await codeOf(call(ref)), `${where} ${call}`).toBe(`storage/${code}`);
    }
    expect(await codeOf(sdk.getMetadata(clientOf(server.url, owner, 'other')(path)))).toBe('storage/object-not-found');

    await given.sql('update files set size = 500 * 1024 * 1024 where path = $1', [path]);
    const another = clientOf(server.url, owner)(`${path}.2`);
    for (const call of calls.slice(0, 2)) expect(await codeOf(call(another))).toBe('storage/quota-exceeded');
  });

  test('an abandoned upload is swept after a day, with its chunks', async ({ server, given, clock }) => {
    await server.catchUp();
    const [storage, before] = [storageAt(server.url, await given.newcomer()), await keysIn(server)];
    const { session } = await storage.start(largePdf.length, storage.pathIn('documents'));
    await storage.command(session, 'upload', 0, largePdf.subarray(0, 262_144));

    clock.advance({ hours: 23 });
    await server.catchUp();
    expect(await keysIn(server)).toHaveLength(before.length + 1);
    clock.advance({ hours: 2 });
    await server.catchUp();
    expect(await keysIn(server)).toEqual(before);
    expect((await storage.command(session, 'query')).status).toBe(404);
  });
}

/** Sends the first chunk to one server process, and the rest to another. */
export async function expectResumesElsewhere(user, firstUrl: string, secondUrl: string) {
  const [first, second] = [storageAt(firstUrl, user), storageAt(secondUrl, user)];
  const { session, path } = await first.start(largePdf.length, first.pathIn('documents'));
  await first.command(session, 'upload', 0, largePdf.subarray(0, 262_144));

  const elsewhere = session.replace(firstUrl, secondUrl);
  const received = Number((await second.command(elsewhere, 'query')).headers.get('x-goog-upload-size-received'));
  expect(received).toBe(262_144);
  expect((await second.command(elsewhere, 'upload, finalize', received, largePdf.subarray(received))).status).toBe(200);
  expect(md5((await first.send(`${first.object(path)}?alt=media`)).bytes)).toBe(md5(largePdf));
}
