import { ChildProcess } from 'node:child_process';
import { examine, fullSizeHeic, hugePng, phoneHeic, picture } from '@test/harness/images';
import { test } from '@test/harness/server';
import { watchDeadlines } from '@test/harness/stalls';
import { multipartOf, storageAt } from '@test/harness/uploads';
import sharp from 'sharp';
import { expect, onTestFinished, vi } from 'vitest';

const DEEP = { isDeepColour: true, isInterlaced: true };
const plain = (width: number, height: number) => sharp({ create: { width, height, channels: 3, background: 'red' } });
const download = async (storage, path: string) => (await storage.send(`${storage.object(path)}?alt=media`)).bytes;

test.for([
  ['an interlaced 16-bit PNG of 36 megapixels', () => hugePng(6000, 6000, DEEP)],
  ['a PNG of four very long rows', () => hugePng(2_000_000, 4, { isDeepColour: true })],
  [
    'a progressive JPEG of 48 megapixels in full colour',
    () => plain(8000, 6000).jpeg({ progressive: true, chromaSubsampling: '4:4:4' }).toBuffer(),
  ],
])('%s is refused, with what to do', async ([, make], { server, given }) => {
  const [storage, { type, body }] = [storageAt(server.url, await given.newcomer()), multipartOf(await make())];
  for (const [language, action] of [
    ['en', 'Save it as a standard JPEG, or choose a smaller one.'],
    ['es', 'Guárdela como JPEG estándar o elija una más pequeña.'],
  ]) {
    expect(
      await storage.post(storage.pathIn('photos'), { 'content-type': type, 'x-language': language }, body),
    ).toMatchObject({ status: 400, body: { code: 'invalid-argument', data: { reason: 'too-heavy', action } } });
  }
});

test.for([
  ['a JPEG of 200 megapixels', () => plain(16_320, 12_240).jpeg({ optimiseCoding: false }).toBuffer(), [2560, 1920]],
  ['a progressive JPEG of 48 megapixels', () => plain(8000, 6000).jpeg({ progressive: true }).toBuffer(), [2560, 1920]],
  ['a HEIC of 48 megapixels', () => fullSizeHeic(8064, 6048), [1920, 2560]],
])('%s is taken', async ([, make, [width, height]], { server, given }) => {
  const storage = storageAt(server.url, await given.newcomer());
  expect(await examine(await download(storage, await storage.stored('photos', await make())))).toMatchObject({
    width,
    height,
  });
});

test('a turned HEIC whose tiles overhang it keeps its edges', async ({ server, given }) => {
  const storage = storageAt(server.url, await given.newcomer());
  const stored = await download(storage, await storage.stored('photos', await phoneHeic(160, 100)));
  const { data, info } = await sharp(stored).raw().toBuffer({ resolveWithObject: true });
  const isRed = (x: number, y: number) => data[(y * info.width + x) * 3] > 128;

  expect([info.width, info.height]).toEqual([100, 160]);
  for (const x of [0, 99])
    expect([0, 44, 52, 100, 159].map((y) => isRed(x, y))).toEqual([true, true, false, true, false]);
});

/** Drops the answer for the next image that is redrawn, as if its decoder were stuck. */
function holdNextImage() {
  return new Promise<void>((held) => {
    const { emit } = ChildProcess.prototype;
    let isHeld = false;
    const spy = vi.spyOn(ChildProcess.prototype, 'emit').mockImplementation(function (event, ...details) {
      if (isHeld || !details[0]?.result?.copies) return emit.call(this, event, ...details);
      isHeld = true;
      held();
    });
    onTestFinished(() => spy.mockRestore());
  });
}

test("an image that takes too long holds up only its owner's, and is ended", async ({ server, given }) => {
  const [owner, other] = [storageAt(server.url, await given.newcomer()), storageAt(server.url, await given.newcomer())];
  const [jpeg, deadlines, held] = [await picture().jpeg().toBuffer(), watchDeadlines(), holdNextImage()];
  const stuck = owner.upload(jpeg);
  await held;
  const next = owner.upload(jpeg);
  await deadlines.until('turns.ts', 1);

  expect((await other.upload(jpeg)).status).toBe(200);
  expect((await owner.upload(hugePng(2_000_000, 4, { isDeepColour: true }))).status).toBe(400);
  await deadlines.expire('image-process.ts');
  expect((await stuck).body.data.reason).toBe('too-heavy');
  expect((await next).status).toBe(200);
});
