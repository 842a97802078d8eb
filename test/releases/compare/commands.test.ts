import { expect, test } from 'vitest';
import { commandBreaks } from './commands';

const seed = (more = {}) => [{ name: 'seed', arguments: [], flags: [], ...more }];
const withArgument = (more = {}) => seed({ arguments: [{ name: 'file', isRequired: false, ...more }] });
const withFlag = (more = {}) => seed({ flags: [{ name: '--jobs', isRequired: false, takesValue: false, ...more }] });

test.each([
  ['seed is gone', seed(), []],
  ['seed argument 1 is gone', withArgument(), seed()],
  ['seed argument 1 is now required', withArgument(), withArgument({ isRequired: true })],
  ['seed argument 1 is now required', seed(), withArgument({ isRequired: true })],
  ['seed --jobs is gone', withFlag(), withFlag({ name: '--posts' })],
  ['seed --jobs is now required', seed(), withFlag({ isRequired: true })],
  ['seed --jobs now takes a value', withFlag(), withFlag({ takesValue: true })],
  ['seed --jobs has another default', withFlag({ default: 1 }), withFlag({ default: 2 })],
  ['seed --jobs no longer takes b', withFlag({ choices: ['a', 'b'] }), withFlag({ choices: ['a'] })],
])('it is a break when: %s', (line, old, now) => {
  expect(commandBreaks(old, now)).toEqual([line]);
});

test('a command may gain optional inputs, and rename an argument or stop needing it', () => {
  expect(commandBreaks(seed(), withFlag())).toEqual([]);
  expect(commandBreaks(withArgument({ isRequired: true }), withArgument({ name: 'path' }))).toEqual([]);
});
