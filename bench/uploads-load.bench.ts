// While one account uploads as heavily as it can, how much memory and disk does it take, and does another's photo wait?
import { request } from 'node:http';
import { setTimeout } from 'node:timers/promises';
import sharp, { type Sharp } from 'sharp';
import { fullSizeHeic, hugePng, pdfOf } from '../test/harness/images';
import { multipartOf, objectsAt, storageAt } from '../test/harness/uploads';
import { bytesOnDisk, watchMemory } from './support/footprint';
import { type MeasuredServer, withServerOnPostgres } from './support/measured-server';
import { cameraJpeg, signUp } from './support/uploaders';

const MEGABYTE = 2 ** 20;
const SAMPLE_MS = 200;

type Sender = ReturnType<typeof storageAt> & { url: string; token: string };
/** Resolves to the status of each request. */
type Load = (sender: Sender) => Promise<number[]>;

const times = <T>(count: number, run: () => Promise<T>): Promise<T[]> =>
  Promise.all(Array.from({ length: count }, run));

/** Not `fetch`, which would copy the body for each request. A request that broke off counts as status 0. */
function post({ token }: Sender, url: string, headers: Record<string, string | number>, body: Buffer): Promise<number> {
  return new Promise((resolve) => {
    request(url, {
      method: 'POST',
      agent: false,
      headers: { authorization: `Firebase ${token}`, connection: 'keep-alive', ...headers },
    })
      .on('response', (response) => resolve(response.resume().statusCode ?? 0))
      .on('error', () => resolve(0))
      // An early refusal is followed by a hang-up, which only the socket hears of.
      .on('socket', (socket) => socket.on('error', () => resolve(0)))
      .end(body);
  });
}

function whole(count: number, file: Buffer, headers: Record<string, string> = {}): Load {
  const { type, body } = multipartOf(file);
  return (sender) =>
    times(count, () => {
      const url = `${objectsAt(sender.url)}?name=${sender.pathIn('documents')}`;
      return post(sender, url, { 'content-type': type, ...headers }, body);
    });
}

const [photo, pdf] = [await cameraJpeg(), pdfOf(24 * MEGABYTE)];
const AS_CHUNK = { 'x-goog-upload-command': 'upload', 'x-goog-upload-offset': 0 };

async function oneChunkManyTimes(sender: Sender): Promise<number[]> {
  const { session } = await sender.start(pdf.length, sender.pathIn('documents'));
  return times(120, () => post(sender, session, AS_CHUNK, pdf));
}

async function finishedAtOnce(sender: Sender): Promise<number[]> {
  const file = pdfOf(8 * MEGABYTE);
  const starts = await times(60, () => sender.start(file.length, sender.pathIn('documents')));
  await Promise.all(starts.map(({ session }) => post(sender, session, AS_CHUNK, file)));
  return Promise.all(starts.map(async ({ session }) => (await sender.command(session, 'finalize')).status));
}

const plain = (width: number, height: number): Sharp =>
  sharp({ create: { width, height, channels: 3, background: 'teal' } });
const DEEP = { isDeepColour: true, isInterlaced: true };

const LOADS: Record<string, () => Load | Promise<Load>> = {
  '60 PDFs of 24 MB': () => whole(60, pdf),
  'The same, with no length': () => whole(60, pdf, { 'transfer-encoding': 'chunked' }),
  'One chunk of 24 MB, 120 times': () => oneChunkManyTimes,
  '60 uploads of 8 MB, ended at once': () => finishedAtOnce,
  '8 interlaced 16-bit PNGs, 100 MP': () => whole(8, hugePng(10_000, 10_000, DEEP)),
  // The heaviest of each kind that is taken.
  '2 interlaced 16-bit PNGs, 24 MP': () => whole(2, hugePng(4896, 4896, DEEP)),
  'A plain 16-bit PNG, 100 MP': () => whole(1, hugePng(10_000, 10_000, { isDeepColour: true })),
  '2 JPEGs, 200 MP': async () => whole(2, await plain(16_320, 12_240).jpeg({ optimiseCoding: false }).toBuffer()),
  '2 progressive JPEGs, 79 MP': async () => whole(2, await plain(10_300, 7700).jpeg({ progressive: true }).toBuffer()),
  '2 GIFs, 43 MP': async () => whole(2, await plain(6600, 6600).gif({ effort: 1, colours: 2 }).toBuffer()),
  '2 WebPs, 46 MP': async () => whole(2, await plain(6800, 6800).webp({ lossless: true, effort: 0 }).toBuffer()),
  '2 AVIFs, 16 MP': async () => whole(2, await plain(4608, 3456).avif({ effort: 0 }).toBuffer()),
  '2 HEICs, 48 MP': async () => whole(2, await fullSizeHeic(8064, 6048)),
};

async function newSender({ url }: MeasuredServer): Promise<Sender> {
  const owner = await signUp(url);
  return { ...storageAt(url, owner), url, token: owner.token };
}

/** The photo is deleted, so that it does not count towards the disk. */
async function secondsForPhoto(other: Sender): Promise<number> {
  const started = performance.now();
  const path = await other.stored('photos', photo);
  const seconds = (performance.now() - started) / 1000;
  await other.send(other.object(path), { method: 'DELETE' });
  return seconds;
}

async function measure(server: MeasuredServer, other: Sender, load: Load): Promise<Record<string, string | number>> {
  const [sender, before, started] = [await newSender(server), await bytesOnDisk(server), performance.now()];
  let isDone = false;
  async function highest(read: () => Promise<number>): Promise<number> {
    let most = 0;
    do {
      most = Math.max(most, await read());
      await setTimeout(SAMPLE_MS);
    } while (!isDone);
    return most;
  }
  const stopWatching = watchMemory(server);
  const [statuses, wait, disk] = await Promise.all([
    load(sender).finally(() => {
      isDone = true;
    }),
    highest(() => secondsForPhoto(other)),
    highest(() => bytesOnDisk(server)),
  ]);
  const memory = stopWatching();
  const countOf = (status: number): string => `${statuses.filter((each) => each === status).length} × ${status}`;
  return {
    answers: [...new Set(statuses)].toSorted().map(countOf).join(', '),
    seconds: Math.round((performance.now() - started) / 1000),
    'slowest photo (s)': Number(wait.toFixed(1)),
    'peak disk (MB)': Math.round((disk - before) / MEGABYTE),
    'peak memory (MB)': Math.round(memory.both / MEGABYTE),
    'server alone (MB)': Math.round(memory.server / MEGABYTE),
  };
}

await withServerOnPostgres(async (server) => {
  const other = await newSender(server);
  await secondsForPhoto(other);
  const rows = new Map([['Idle', await measure(server, other, () => setTimeout(2000, []))]]);
  for (const [name, prepare] of Object.entries(LOADS)) rows.set(name, await measure(server, other, await prepare()));
  console.table(Object.fromEntries(rows));
});
