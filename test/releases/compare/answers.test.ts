import { expect, test } from 'vitest';
import { uncorrected } from '../corrections';
import { answerChanges } from './answers';

test.each([
  ['body.owed is gone', { owed: null }, {}],
  ['body.owed was 5, and is 6', { owed: 5 }, { owed: 6 }],
  ['body.owed was 5, and is "5"', { owed: 5 }, { owed: '5' }],
  ['body.job was {"id":1}, and is null', { job: { id: 1 } }, { job: null }],
  ['body had 1 items, and has 2', [1], [1, 2]],
  ['body.1.id was 2, and is 3', [{ id: 1 }, { id: 2 }], [{ id: 1 }, { id: 3 }]],
])('it is a change when: %s', (line, was, now) => {
  expect(answerChanges(was, now, 'body')).toEqual([line]);
});

test('an answer may gain fields at any depth', () => {
  expect(answerChanges({ items: [{ id: 1 }] }, { items: [{ id: 1, more: 2 }], more: 3 }, 'body')).toEqual([]);
});

test('a list that the code holds may grow, but not lose an item', () => {
  const at = 'GET /api/v1/features body.items';
  expect(answerChanges(['a'], ['b', 'a'], at)).toEqual([]);
  expect(answerChanges(['a'], ['b'], at)).toEqual([`${at} no longer has "a"`]);
});

test('a correction excuses only its own difference, in its own release', () => {
  const corrections = [{ release: 1, difference: /owed was 5, and is 6$/, reason: 'It was rounded down.' }];
  const lines = ['body.owed was 5, and is 6', 'body.owed was 5, and is 7'];
  expect([uncorrected(1, lines, corrections), uncorrected(2, lines, corrections)]).toEqual([[lines[1]], lines]);
});
