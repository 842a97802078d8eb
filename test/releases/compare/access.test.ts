import { expect, test } from 'vitest';
import { accessBreaks } from './access';

const breaksBetween = (old, now) =>
  accessBreaks({ route: { access: 'member', ...old } }, { route: { access: 'member', ...now } });

test.each([
  ['visitors', { access: 'public' }, { access: 'signed-in' }],
  ['members', {}, { access: 'admin' }],
  ['admins', { access: 'admin' }, {}],
  ['other roles', {}, { roles: ['worker'] }],
  ['contractor', { roles: ['worker', 'contractor'] }, { roles: ['worker'] }],
  ['everyone while messaging is off', {}, { flag: 'messaging' }],
  ['a request with no body', {}, { needsBody: true }],
])('a route breaks when it starts to refuse %s', (callers, old, now) => {
  expect(breaksBetween(old, now)).toEqual([`route now refuses ${callers}`]);
});

test('a route may let more people in', () => {
  expect(breaksBetween({ roles: ['worker'], flag: 'messaging' }, { access: 'signed-in' })).toEqual([]);
});

test('a kind of access that is new must be explained before it passes', () => {
  expect(breaksBetween({}, { access: 'invited' })).toEqual([expect.stringContaining('must be added')]);
});
