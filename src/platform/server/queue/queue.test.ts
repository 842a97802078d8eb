import { test } from '@test/harness/server';
import { expect } from 'vitest';
import { inTransaction, scopeOf } from '../context';
import { createLog } from '../log';
import { openQueue } from './queue';
import { eachInTransaction } from './tasks';

async function queueOf({ services }, run) {
  const task = { name: 'sample', run: async (_scope, payload) => run(payload) };
  const queue = await openQueue(services.database, createLog('silent'), [task], []);
  return { queue, newScope: () => scopeOf(services), add: (scope, payload) => queue.add(scope, task, payload) };
}

test('a task exists exactly when the transaction that caused it commits', async ({ server }) => {
  const ran = [];
  const { queue, newScope, add } = await queueOf(server, ({ name }) => ran.push(name));
  await inTransaction(newScope(), (scope) => add(scope, { name: 'kept' }));
  const failing = inTransaction(newScope(), async (scope) => {
    await add(scope, { name: 'dropped' });
    throw new Error('Undone');
  });

  await expect(failing).rejects.toThrow('Undone');
  await queue.drain(newScope);
  expect(ran).toEqual(['kept']);
});

test('a row that fails in a sweep is undone and reported, and holds up no other', async ({ server }) => {
  const ran = [];
  const { queue, newScope, add } = await queueOf(server, ({ name }) => ran.push(name));
  const sweep = eachInTransaction(newScope(), ['broken', 'sound'], async (scope, name) => {
    await add(scope, { name });
    if (name === 'broken') throw new Error('Undone');
  });

  await expect(sweep).rejects.toThrow('Undone');
  await queue.drain(newScope);
  expect(ran).toEqual(['sound']);
});

test('a task that fails waits and is tried again, and holds up no other', async ({ server, given }) => {
  const tries = [];
  const { queue, newScope, add } = await queueOf(server, ({ name }) => {
    if (tries.push(name) < 4 && name === 'flaky') throw new Error('The provider is down');
  });
  for (const name of ['flaky', 'sound']) await add(newScope(), { name });

  await queue.drain(newScope);
  expect(tries.toSorted()).toEqual(['flaky', 'sound']);
  expect(await given.sql('select state, start_after > now() as waits from pgboss.job')).toEqual([
    { state: 'retry', waits: true },
  ]);
  for (let pass = 0; pass < 3; pass++) await queue.drain(newScope);
  expect(tries.slice(2)).toEqual(['flaky', 'flaky']);
  expect(await given.sql('select from pgboss.job')).toEqual([]);
});

test('the worker drains 1,000 tasks, each once, and keeps one that fails', async ({ server, given }) => {
  const ran = [];
  let finish: () => void;
  const drained = new Promise<void>((resolve) => {
    finish = resolve;
  });
  const { queue, newScope, add } = await queueOf(server, ({ n }) => {
    if (ran.push(n) === 1000) finish();
    if (n === 500) throw new Error('The provider is down');
  });
  await inTransaction(newScope(), async (scope) => {
    for (let n = 0; n < 1000; n++) await add(scope, { n });
  });

  await queue.work(newScope);
  await drained;
  await queue.stop();

  expect(new Set(ran).size).toBe(1000);
  expect(await given.sql(`select state, data->'payload' as payload from pgboss.job where name = 'tasks'`)).toEqual([
    { state: 'retry', payload: { n: 500 } },
  ]);
});
