import { picture } from '@test/harness/images';
import { test } from '@test/harness/server';
import { multipartOf, storageAt } from '@test/harness/uploads';
import fc from 'fast-check';
import { expect } from 'vitest';
import { StorageError } from '../../domain/storage-errors';
import { splitMultipart } from './multipart';

const seed = 20_270_315;
const boundaries = fc.stringMatching(/^[\w'()+,./:=?-]{1,70}$/);

/** Random bytes, mixed with the very sequences that the parser looks for. */
function contentsFor(boundary: string) {
  const traps = fc.constantFrom('\r\n', '\r\n\r\n', '--', `\r\n--${boundary}`, `\r\n--${boundary}--`);
  const pieces = fc.array(fc.oneof(traps, fc.uint8Array({ maxLength: 40 })));
  return pieces.map((all) => Buffer.concat(all.map((piece) => Buffer.from(piece))));
}

const uploads = boundaries.chain((boundary) =>
  fc.record({ boundary: fc.constant(boundary), content: contentsFor(boundary), description: fc.jsonValue() }),
);

/** Cuts out and puts in a few bytes at a few places. */
const damage = fc
  .array(fc.tuple(fc.nat(), fc.nat(12), fc.uint8Array({ maxLength: 6 })), { minLength: 1, maxLength: 4 })
  .map((edits) => (whole: Buffer) => {
    return edits.reduce((bytes, [place, cut, added]) => {
      const at = place % (bytes.length + 1);
      return Buffer.concat([bytes.subarray(0, at), added, bytes.subarray(at + cut)]);
    }, whole);
  });

test('any file comes out as it went in, even one that holds the boundary', () => {
  fc.assert(
    fc.property(uploads, fc.boolean(), ({ boundary, content, description }, isStrictMime) => {
      const { type, body } = multipartOf(content, description, boundary);
      const parts = isStrictMime
        ? splitMultipart(
            `Multipart/Related; type="application/json"; boundary="${boundary}"`,
            Buffer.concat([Buffer.from('\r\n'), body, Buffer.from('\r\n')]),
          )
        : splitMultipart(type, body);
      expect([String(parts.description), parts.content]).toEqual([JSON.stringify(description), content]);
    }),
    { seed, numRuns: 2000 },
  );
});

test('a body that is cut short anywhere is refused', () => {
  const { type, body } = multipartOf(Buffer.from('a file\r\n--'), { name: 'a' });
  for (let length = 0; length < body.length; length++) {
    expect(() => splitMultipart(type, body.subarray(0, length))).toThrow(StorageError);
  }
});

test('a damaged upload is stored or refused, and is never a server error', async ({ server, given }) => {
  const storage = storageAt(server.url, await given.newcomer());
  const formats = ['jpeg', 'png', 'webp', 'gif', 'avif'];
  const images = await Promise.all(formats.map((format) => picture(16, 16).toFormat(format).toBuffer()));
  const descriptions = fc.oneof(fc.constant({}), fc.record({ metadata: fc.jsonValue({ stringUnit: 'binary' }) }));
  const statuses = new Set();

  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...images), descriptions, damage, async (image, description, spoil) => {
      const { type, body } = multipartOf(image, description, '42');
      const headers = { 'x-goog-upload-protocol': 'multipart', 'content-type': type };
      const { status } = await storage.post(storage.pathIn('photos'), headers, spoil(body));
      statuses.add(status);
      return status < 500;
    }),
    { seed, numRuns: 250 },
  );
  expect([...statuses].sort()).toEqual([200, 400]);
});

test('whatever chunks arrive, repeated or out of place, the file is the one that was sent', async ({
  server,
  given,
}) => {
  const storage = storageAt(server.url, await given.newcomer());
  const file = Buffer.from(`%PDF-1.4 ${Array.from({ length: 60 }, (_, index) => index)} %%EOF`);
  const chunks = fc.array(fc.tuple(fc.oneof(fc.constant(0), fc.nat(file.length)), fc.nat(90)), { maxLength: 8 });

  await fc.assert(
    fc.asyncProperty(chunks, async (pieces) => {
      const { session, path } = await storage.start(file.length, storage.pathIn('documents'));
      const send = ([from, size]) => storage.command(session, 'upload', from, file.subarray(from, from + size));
      for (const { status } of await Promise.all(pieces.map(send))) expect([200, 400]).toContain(status);

      const received = Number((await storage.command(session, 'query')).headers.get('x-goog-upload-size-received'));
      await storage.command(session, 'upload, finalize', received, file.subarray(received));
      expect((await storage.send(`${storage.object(path)}?alt=media`)).bytes).toEqual(file);
    }),
    { seed, numRuns: 25 },
  );
});
