import { and, eq, isNull, or, type SQL, sql } from 'drizzle-orm';
import { DELETED_NAME } from '@/features/account/accounts/domain/names';
import { accountDeleted } from '@/features/account/accounts/server';
import type { Scope, Task } from '@/platform/server/context';
import { eachInTransaction } from '@/platform/server/queue/tasks';
import { otherParty, PARTIES, type Party } from '../domain/rules';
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

/** The name stays for the other side's sake, and so goes once they have gone too. */
async function markGone({ db, now }: Scope, party: Party, userId: string): Promise<void> {
  const other = otherParty(party);
  const isOrphan = or(eq(workRecords[`${other}IsGone`], true), isNull(workRecords[`${other}Id`]));
  const nameOf = (side: Party): SQL =>
    sql`case when ${isOrphan} then ${DELETED_NAME} else ${workRecords[`${side}Name`]} end`;
  await db
    .update(workRecords)
    // The next sweep stops waiting for their answers.
    .set({ [`${party}IsGone`]: true, hirerName: nameOf('hirer'), workerName: nameOf('worker'), dueAt: now })
    .where(and(eq(workRecords[`${party}Id`], userId), eq(workRecords[`${party}IsGone`], false)));
}

/** A worker's going frees the opening. A hirer's ends nothing, or it would be a way to stop a worker from logging hours. */
export const settleRecordsOfDeleted = accountDeleted.listener(async (scope, { userId, isRepeat }) => {
  for (const party of PARTIES) await markGone(scope, party, userId);
  const isAtWork = (await activeRecordsOf(scope, 'workerId', userId)).length > 0;
  if (isAtWork) await scope.services.queue.add(scope, callOffDeletedWorker, { userId });
  if (!isRepeat) await tellWorkersOfDeletion(scope, userId, await activeRecordsOf(scope, 'hirerId', userId));
});
