import { succeeded } from '@test/harness/api';
import {
  A_PDF,
  AN_SVG,
  CAMERA,
  examine,
  heavyJpeg,
  hugePng,
  phoneHeic,
  phoneJpeg,
  picture,
} from '@test/harness/images';
import { test } from '@test/harness/server';
import { storageAt } from '@test/harness/uploads';
import sharp from 'sharp';
import { expect, onTestFinished, vi } from 'vitest';

const MEGABYTE = 1024 * 1024;
const UPRIGHT = { topRight: 'red', bottomLeft: 'blue', hasMetadata: false };

async function copiesOf(storage, bytes: Buffer) {
  const address = `${storage.object(await storage.stored('photos', bytes))}?alt=media`;
  const replies = ['', 160, 320, 640, 1280].map((width) => storage.send(`${address}&width=${width}`));
  return Promise.all(replies.map(async (reply) => examine((await reply).bytes)));
}

test('a JPEG with orientation 6 and a position is upright and bare at every size', async ({ server, given }) => {
  const jpeg = Buffer.concat([await phoneJpeg(), Buffer.from(`a motion photo's video, by ${CAMERA}`)]);
  expect(await examine(jpeg)).toMatchObject({ width: 3000, topRight: 'blue', hasMetadata: true });

  expect(await copiesOf(storageAt(server.url, await given.newcomer()), jpeg)).toEqual([
    { ...UPRIGHT, format: 'jpeg', width: 1707, height: 2560 },
    ...[160, 320, 640, 1280].map((width) => ({
      ...UPRIGHT,
      format: 'webp',
      width,
      height: expect.closeTo(width * 1.5, -0.5),
    })),
  ]);
});

test("an iPhone's HEIC becomes an upright JPEG without its position", async ({ server, given }) => {
  const heic = await phoneHeic();
  expect(heic.includes(CAMERA)).toBe(true);
  const [whole, ...copies] = await copiesOf(storageAt(server.url, await given.newcomer()), heic);
  expect(whole).toEqual({ ...UPRIGHT, format: 'jpeg', width: 128, height: 192 });
  for (const copy of copies) expect(copy).toEqual({ ...whole, format: 'webp' });
});

test.for([
  ['a CMYK JPEG', () => picture().toColourspace('cmyk').jpeg(), 'jpeg'],
  ['a grey JPEG', () => picture().toColourspace('b-w').jpeg({ progressive: true }), 'jpeg'],
  ['a 16-bit PNG', () => picture().toColourspace('rgb16').png(), 'png'],
  ['a grey PNG with alpha', () => picture().ensureAlpha(0.5).toColourspace('b-w').png(), 'png'],
  ['a GIF', () => picture().gif(), 'png'],
  [
    'a WebP with XMP',
    () => picture().withXmp(`<x:xmpmeta xmlns:x="adobe:ns:meta/">${CAMERA}</x:xmpmeta>`).webp(),
    'webp',
  ],
  ['an AVIF', () => picture().avif({ effort: 0 }), 'jpeg'],
])('%s is taken', async ([name, draw, format], { server, given }) => {
  const [whole] = await copiesOf(storageAt(server.url, await given.newcomer()), await draw().toBuffer());
  expect(whole).toMatchObject({ format, width: 600, height: 400, hasMetadata: false });
  if (!name.includes('grey')) expect(whole).toMatchObject({ bottomLeft: 'red', topRight: 'blue' });
});

test('a very thin image, and one of exactly 100 megapixels, are taken', async ({ server, given }) => {
  const storage = storageAt(server.url, await given.newcomer());
  expect((await copiesOf(storage, await picture(9000, 1).png().toBuffer()))[1]).toMatchObject({
    width: 160,
    height: 1,
  });
  expect((await storage.upload(hugePng(10_000, 10_000))).status).toBe(200);
});

const NOT_SUPPORTED = ['invalid-format', 'The file format is not supported.'];
const DAMAGED = ['invalid-format', 'This file is damaged or incomplete.'];
const TOO_MANY_PIXELS = ['invalid-argument', 'This photo is larger than 100 megapixels.'];

test.for([
  ['a text file named .jpg', () => Buffer.from('Paint, rollers, tape'), NOT_SUPPORTED],
  ['an SVG', () => AN_SVG, NOT_SUPPORTED],
  ['a PDF among the photos', () => A_PDF, NOT_SUPPORTED],
  ['a 200-megapixel PNG', () => hugePng(20_000, 10_000), TOO_MANY_PIXELS],
  ['a HEIC that says it has 200 megapixels', () => phoneHeic(20_000, 10_000), TOO_MANY_PIXELS],
  ['half a JPEG', async () => (await heavyJpeg()).subarray(0, 500_000), DAMAGED],
  ['half a HEIC', async () => (await phoneHeic()).subarray(0, 500), DAMAGED],
  ['an empty file', () => Buffer.alloc(0), ['invalid-format', 'This file is empty.']],
  ['a file over 25 MB', () => Buffer.alloc(25 * MEGABYTE + 1), ['invalid-argument', 'This file is larger than 25 MB.']],
])('%s is refused, with the reason', async ([, make, [code, message]], { server, given }) => {
  const storage = storageAt(server.url, await given.newcomer());
  const path = storage.pathIn('photos');
  expect(await storage.upload(await make(), path)).toMatchObject({ status: 400, body: { code, message } });
  expect(await storage.has(path)).toBe(false);
});

test('a resumable upload is refused as early as it can be, and gives its room back', async ({ server, given }) => {
  const storage = storageAt(server.url, await given.newcomer());
  expect((await storage.start(25 * MEGABYTE + 1)).body.data.reason).toBe('too-large');

  const starts = await Promise.all(Array.from({ length: 22 }, () => storage.start(25 * MEGABYTE)));
  const [text, canceled, ...others] = starts.filter(({ status }) => status === 200);
  expect([others.length, starts.filter(({ status }) => status === 402).length]).toEqual([18, 2]);

  const refused = await storage.command(text.session, 'upload', 0, Buffer.alloc(262_144, 'text'));
  expect(refused.body.code).toBe('invalid-format');
  await storage.command(canceled.session, 'cancel');
  for (const status of [200, 200, 402]) expect((await storage.start(25 * MEGABYTE)).status).toBe(status);
});

test('an upload ends once, only when whole, and only for its owner', async ({ server, given }) => {
  const [storage, stranger] = [
    storageAt(server.url, await given.newcomer()),
    storageAt(server.url, await given.newcomer()),
  ];
  const jpeg = await picture().jpeg().toBuffer();
  const { session } = await storage.start(jpeg.length);

  expect((await stranger.command(session, 'upload', 0, jpeg)).status).toBe(403);
  for (const wrong of [jpeg.subarray(0, 50), Buffer.concat([jpeg, jpeg])]) {
    expect((await storage.command(session, 'upload, finalize', 0, wrong)).body.code).toBe('server-file-wrong-size');
  }
  const ends = await Promise.all([1, 2, 3].map(() => storage.command(session, 'upload, finalize', 0, jpeg)));
  expect(ends.map(({ status }) => status)).toEqual([200, 200, 200]);
  expect(new Set(ends.map(({ body }) => body.downloadTokens)).size).toBe(1);
  expect((await storage.command(session, 'query')).headers.get('x-goog-upload-status')).toBe('final');
});

test('an upload that is ended many times at once is read and stored once', async ({ server, given }) => {
  const storage = storageAt(server.url, await given.newcomer());
  const bytes = await picture().jpeg().toBuffer();
  const { session } = await storage.start(bytes.length);
  await storage.command(session, 'upload', 0, bytes);
  const reads = vi.spyOn(server.services.storage, 'open');
  onTestFinished(() => reads.mockRestore());

  const replies = await Promise.all(Array.from({ length: 5 }, () => storage.command(session, 'finalize')));
  expect(replies.map(({ status }) => status)).toEqual([200, 200, 200, 200, 200]);
  expect(reads).toHaveBeenCalledOnce();
});

test('a document that is still arriving when its owner is deleted is not kept', async ({ server, api, given }) => {
  const [user, admin, store] = [await given.worker(), await given.admin(), server.services.storage];
  const storage = storageAt(server.url, user);
  const puts = vi.spyOn(store, 'put').mockImplementationOnce(async (key, bytes) => {
    await succeeded(api.as(admin).post(`/admin/users/${user.id}/deletion`));
    await server.catchUp();
    await store.put(key, bytes);
  });
  onTestFinished(() => puts.mockRestore());

  expect((await storage.upload(A_PDF, storage.pathIn('documents'))).status).toBe(401);
  await server.catchUp();
  expect(await given.sql('select from files where owner_id = $1', [user.id])).toEqual([]);
  expect(await store.open(puts.mock.calls[0][0])).toBeFalsy();
});

test('odd paths, checksums and requests are refused', async ({ server, given }) => {
  const user = await given.newcomer();
  const storage = storageAt(server.url, user);
  const home = `users/${user.id}/documents`;
  for (const name of ['../../other/documents/a', 'a//b', 'a/', 'a\0', 'x'.repeat(400)]) {
    expect((await storage.upload(A_PDF, `${home}/${name}`)).body.data.reason, name).toBe('bad-path');
    expect((await storage.send(`${storage.object(`${home}/${name}`)}?alt=media&token=a`)).status, name).toBe(400);
  }
  expect((await storage.upload(A_PDF, '')).body.code).toBe('invalid-root-operation');
  expect((await storage.upload(A_PDF, `${home}/a`, { md5Hash: 'other' })).body.code).toBe('invalid-checksum');
  expect((await storage.upload(A_PDF.subarray(0, 30), `${home}/a`)).body.data.reason).toBe('damaged');
  // All that another site's form could send.
  expect((await storage.post(`${home}/a`, { 'content-type': 'text/plain' }, A_PDF)).status).toBe(400);
});

test('a photo is cached and served in ranges, and a document is never kept or shown inline', async ({
  server,
  given,
}) => {
  const storage = storageAt(server.url, await given.newcomer());
  const { body: photo } = await storage.upload(await picture().jpeg().toBuffer());
  const url = `${storage.object(photo.name)}?alt=media&token=${photo.downloadTokens}`;
  const { headers } = await fetch(url, { method: 'HEAD' });
  expect([headers.get('cache-control'), headers.get('content-length')]).toEqual([
    'private, max-age=31536000, immutable',
    photo.size,
  ]);
  expect((await fetch(url, { headers: { 'if-none-match': headers.get('etag') } })).status).toBe(304);
  expect((await storage.send(url, { headers: { range: 'bytes=-2' } })).bytes.toString('hex')).toBe('ffd9');
  expect((await fetch(url, { headers: { range: `bytes=${photo.size}-` } })).status).toBe(416);
  expect((await sharp((await storage.send(`${url}&width=200`)).bytes).metadata()).width).toBe(320);

  const document = `${storage.object(await storage.stored('documents', A_PDF))}?alt=media`;
  expect(Object.fromEntries((await storage.send(document)).headers)).toMatchObject({
    'cache-control': 'no-store',
    'content-disposition': expect.stringMatching(/^attachment/),
  });
  for (const token of ['', 'null', photo.downloadTokens]) {
    expect((await fetch(`${document}&token=${token}`)).status).toBe(token ? 403 : 401);
  }
});

test("a job shows its poster's photos in order, and a photo goes when its last use does", async ({
  server,
  api,
  given,
}) => {
  const [poster, worker] = [await given.homeowner(), await given.worker()];
  const storage = storageAt(server.url, poster);
  const [porch, door, gate] = [await storage.stored(), await storage.stored(), await storage.stored()];
  const job = await given.job({ poster, photos: [door, porch, door] });
  const copy = await given.job({ poster, photos: [door] });

  const seen = (await api.as(worker).get(`/jobs/${job.id}`)).body;
  expect(seen.photos).toMatchObject([{ path: door, width: 600, height: 400 }, { path: porch }]);
  expect((await api.as(worker).get('/jobs')).body.items[0].cover).toEqual(seen.photos[0]);
  expect((await fetch(server.url + seen.cover.url)).status).toBe(200);
  for (const reply of [
    storage.send(storage.object(door), { method: 'DELETE' }),
    storage.upload(await phoneJpeg(9, 9), door),
  ]) {
    expect((await reply).body.data.reason).toBe('in-use');
  }

  const edit = (changes) => api.as(poster).patch(`/jobs/${job.id}`, changes);
  expect((await edit({ title: 'Paint a porch' })).body.photos).toHaveLength(2);
  const notOurs = [
    await storageAt(server.url, worker).stored(),
    await storage.stored('documents'),
    storage.pathIn('photos'),
  ];
  for (const path of notOurs) {
    expect((await edit({ photos: [gate, path] })).body.data.fields.photos).toMatch(/^File 2 is no longer available/);
  }
  expect((await edit({ photos: Array(11).fill(gate) })).status).toBe(400);

  await edit({ photos: [gate] });
  expect(await Promise.all([porch, door, gate].map(storage.has))).toEqual([false, true, true]);
  await api.as(poster).delete(`/jobs/${copy.id}`);
  expect((await fetch(server.url + seen.cover.url)).status).toBe(404);
});

test('a photo that was uploaded for a form lasts a week, unless the form is sent', async ({ server, given, clock }) => {
  const poster = await given.homeowner();
  const storage = storageAt(server.url, poster);
  const temporary = () => storage.stored('photos', undefined, { metadata: { temporary: 'true' } });
  const paths = [await temporary(), await temporary(), await storage.stored()];
  await given.job({ poster, photos: [paths[1]] });

  for (const [days, left] of [
    [6, [true, true, true]],
    [2, [false, true, true]],
  ]) {
    clock.advance({ days });
    await server.catchUp();
    expect(await Promise.all(paths.map(storage.has))).toEqual(left);
  }
});

test('a picture shows wherever its person does, and the one before it is deleted', async ({ server, api, given }) => {
  const { id, poster } = await given.job();
  const [storage, me] = [storageAt(server.url, poster), api.as(poster)];
  const [first, second] = [await storage.stored(), await storage.stored()];
  await me.put('/me/photo', { path: first });
  const { profileImage } = (await me.put('/me/photo', { path: second })).body;

  expect((await api.as(await given.worker()).get(`/jobs/${id}`)).body.postedBy.profileImage).toBe(profileImage);
  expect((await fetch(server.url + profileImage)).headers.get('content-type')).toBe('image/webp');
  expect(await storage.has(first)).toBe(false);
  expect((await me.delete('/me/photo')).body.profileImage).toBeNull();
  expect(await storage.has(second)).toBe(false);
});
