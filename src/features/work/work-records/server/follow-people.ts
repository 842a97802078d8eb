import { and, eq } from 'drizzle-orm';
import { accountDeleted } from '@/features/account/accounts/server';
import type { Scope, Task } from '@/platform/server/context';
import { eachInTransaction } from '@/platform/server/queue/tasks';
import { callOff } from './end-record';
import { tellWorkersOfDeletion } from './notices';
import { lockRecord } from './record-rows';
import { type RecordRow, workRecords } from './tables';

function activeRecordsOf({ db }: Scope, party: 'hirerId' | 'workerId', userId: string): Promise<RecordRow[]> {
  return db
    .select()
    .from(workRecords)
    .where(and(eq(workRecords[party], userId), eq(workRecords.status, 'active')));
}

export const callOffDeletedWorker: Task<{ userId: string }> = {
  name: 'call-off-deleted-worker',
  lane: 'prompt',
  async run(outer, { userId }) {
    await eachInTransaction(outer, await activeRecordsOf(outer, 'workerId', userId), async (scope, row) => {
      const locked = await lockRecord(scope, row);
      if (locked.record.status === 'active') await callOff(scope, { ...locked, party: 'worker' }, {});
    });
  },
};

/** A worker's going frees the opening. A hirer's ends nothing, or it would be a way to stop a worker from logging hours. */
export const settleRecordsOfDeleted = accountDeleted.listener(async (scope, { userId, isRepeat }) => {
  const isAtWork = (await activeRecordsOf(scope, 'workerId', userId)).length > 0;
  if (isAtWork) await scope.services.queue.add(scope, callOffDeletedWorker, { userId });
  if (!isRepeat) await tellWorkersOfDeletion(scope, userId, await activeRecordsOf(scope, 'hirerId', userId));
});
