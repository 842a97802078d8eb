import { and, eq } from 'drizzle-orm';
import { accountDeleted } from '@/features/account/accounts/server';
import { callOff } from './end-record';
import { tell } from './notices';
import { lockRecord } from './record-rows';
import { workRecords } from './tables';

/** A worker's going frees the opening. A hirer's ends nothing, or it would be a way to stop a worker from logging hours. */
export const settleRecordsOfDeleted = accountDeleted.listener(async (scope, { userId, isRepeat }) => {
  const activeFor = (party: typeof workRecords.hirerId | typeof workRecords.workerId) =>
    scope.db
      .select()
      .from(workRecords)
      .where(and(eq(party, userId), eq(workRecords.status, 'active')));

  for (const row of await activeFor(workRecords.workerId)) {
    const locked = await lockRecord(scope, row);
    if (locked.record.status === 'active') await callOff(scope, { ...locked, party: 'worker' }, {});
  }
  if (isRepeat) return;
  for (const record of await activeFor(workRecords.hirerId)) await tell(scope, record, 'worker', 'hirer-deleted');
});
