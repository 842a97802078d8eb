import { expect, test } from 'vitest';
import { stateAfter } from './upload-states';

test.each([
  ['running', 'pausing', null, 'canceling'],
  ['pausing', null, 'running', 'canceling'],
  ['paused', null, 'running', null],
  ['canceling', null, null, null],
  ['canceled', null, null, null],
  ['error', null, null, null],
  ['success', null, null, null],
])('from %s, pause gives %s, resume %s and cancel %s', (state, ...after) => {
  expect(['pause', 'resume', 'cancel'].map((command) => stateAfter(state, command))).toEqual(after);
});
