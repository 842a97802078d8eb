import { rowsNaming, rowsUnder } from '@/features/account/accounts/server';
import type { Feature } from '@/platform/server/feature';
import { routesFor } from '@/platform/server/http/routes';
import { EVERY_MINUTE, HOURLY } from '@/platform/server/queue/tasks';
import { workRecordsContract } from '../domain/contract';
import { WORK_RECORDS } from '../domain/name';
import { addEntry } from './add-entry';
import { answerEntry } from './answer-entry';
import { cancelRecord, completeEndedJob, completeRecord } from './end-record';
import { exportRecord } from './export-record';
import { inviteEarlierApplicants } from './find-replacement';
import { callOffDeletedWorker, settleRecordsOfDeleted } from './follow-people';
import { workRecordNotices } from './notices';
import { openRecord } from './open-record';
import { addAddress, confirmAttendance } from './prepare-for-work';
import { getEntry, getRecord, listOwnRecords } from './read-records';
import { sweepRecords } from './sweep-records';
import { workEntries, workRecords } from './tables';
import { recountReplyRates } from './track-record';

const routes = routesFor(workRecordsContract);

export const workRecordsFeature: Feature = {
  name: WORK_RECORDS,
  personalData: [
    { table: workRecords, exported: rowsNaming(workRecords.hirerId, workRecords.workerId) },
    {
      table: workEntries,
      exported: rowsUnder(workEntries.recordId, workRecords.id, rowsNaming(workRecords.hirerId, workRecords.workerId)),
    },
  ],
  notices: workRecordNotices,
  listeners: [settleRecordsOfDeleted, openRecord, completeEndedJob],
  tasks: [callOffDeletedWorker],
  sweeps: [
    { name: 'sweep-records', cron: EVERY_MINUTE, run: sweepRecords },
    { name: 'recount-reply-rates', cron: HOURLY, run: recountReplyRates },
  ],
  routes: routes.router({
    mine: routes.mine.handler(({ context, input }) => listOwnRecords(context, input)),
    get: routes.get.handler(({ context, input }) => getRecord(context, input.id)),
    csv: routes.csv.handler(({ context, input }) => exportRecord(context, input.id)),
    addEntry: routes.addEntry.handler(async ({ context, input }) =>
      getEntry(context, input.id, await addEntry(context, input)),
    ),
    confirm: routes.confirm.handler(async ({ context, input }) => {
      await answerEntry(context, input, 'confirmed');
      return getEntry(context, input.id, input.entryId);
    }),
    dispute: routes.dispute.handler(async ({ context, input }) => {
      await answerEntry(context, input, 'disputed');
      return getEntry(context, input.id, input.entryId);
    }),
    addAddress: routes.addAddress.handler(async ({ context, input }) => {
      await addAddress(context, input);
      return getRecord(context, input.id);
    }),
    confirmAttendance: routes.confirmAttendance.handler(async ({ context, input }) => {
      await confirmAttendance(context, input.id);
      return getRecord(context, input.id);
    }),
    complete: routes.complete.handler(async ({ context, input }) => {
      await completeRecord(context, input.id);
      return getRecord(context, input.id);
    }),
    cancel: routes.cancel.handler(async ({ context, input }) => {
      await cancelRecord(context, input);
      return getRecord(context, input.id);
    }),
    noShow: routes.noShow.handler(async ({ context, input }) => {
      await cancelRecord(context, input, { isNoShow: true });
      return getRecord(context, input.id);
    }),
    inviteEarlier: routes.inviteEarlier.handler(async ({ context, input }) => ({
      invited: await inviteEarlierApplicants(context, input.id),
    })),
  }),
};
