import { expect, test } from 'vitest';
import { Turns } from './turns';

/** Each job is named by its person's letter and a number, and runs until the test ends it. */
function lineFor(room) {
  const [turns, started, ends] = [new Turns(room), [], new Map()];
  const settle = () => new Promise(setImmediate);
  return {
    started,
    add(name: string, bytes = 1) {
      void turns.take(name[0], bytes, () => new Promise((end) => started.push(name) && ends.set(name, end)));
      return settle();
    },
    async end(...names: string[]) {
      for (const name of names) await settle(ends.get(name)());
    },
  };
}

test('people go in rotation, however many files each has waiting', async () => {
  const one = { bytes: 10, places: 1 };
  const { add, end, started } = lineFor({ inAll: one, perPerson: one });
  for (const name of ['a1', 'a2', 'a3', 'b1', 'b2', 'c1']) await add(name);
  await end('a1', 'b1', 'c1', 'a2', 'b2', 'a3');
  expect(started).toEqual(['a1', 'b1', 'c1', 'a2', 'b2', 'a3']);
});

test('a small file passes a large one that does not fit, unless it would keep that one waiting', async () => {
  const { add, end, started } = lineFor({ inAll: { bytes: 10, places: 9 }, perPerson: { bytes: 8, places: 1 } });
  for (const [name, bytes] of Object.entries({ a1: 4, b1: 8, c1: 2, d1: 2 })) await add(name, bytes);
  expect(started).toEqual(['a1', 'c1']);
  await end('a1', 'c1', 'b1', 'd1');
  expect(started).toEqual(['a1', 'c1', 'b1', 'd1']);
});
