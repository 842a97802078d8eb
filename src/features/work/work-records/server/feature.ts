import { rowsNaming, rowsUnder } from '@/features/account/accounts/server';
import type { Feature } from '@/platform/server/feature';
import { routesFor } from '@/platform/server/http/routes';
import { EVERY_MINUTE, HOURLY } from '@/platform/server/queue/tasks';
import { workRecordsContract } from '../domain/contract';
import { WORK_RECORDS } from '../domain/name';
import { addEntry } from './add-entry';
import { confirmEntry, disputeEntry, mergeEntry } from './answer-entry';
import { cancelRecord, completeEndedJob, completeRecord } from './end-record';
import { mountEntryPhotos } from './entry-photos';
import { exportRecord } from './export-record';
import { inviteEarlierApplicants } from './find-replacement';
import { followEditedJob } from './follow-job';
import { callOffDeletedWorker, settleRecordsOfDeleted } from './follow-people';
import { contestNoShow, reportNoShow } from './no-show';
import { workRecordNotices } from './notices';
import { openRecord } from './open-record';
import { addAddress, confirmAttendance } from './prepare-for-work';
import { getEntry, listEntries } from './read-entries';
import { getRecord, listOwnRecords } from './read-records';
import { weekAt } from './read-statement';
import { findOwnRecord } from './record-rows';
import { remindHirer } from './remind';
import { reportableEntry } from './reportable';
import { restateStaleRecords, sweepRecords } from './sweep-records';
import { workEntries, workRecords } from './tables';
import { recountReplyRates } from './track-record';

const routes = routesFor(workRecordsContract);

export const workRecordsFeature: Feature = {
  name: WORK_RECORDS,
  personalData: [
    { table: workRecords, exported: rowsNaming(workRecords.hirerId, workRecords.workerId), withheld: ['linkHash'] },
    {
      table: workEntries,
      exported: rowsUnder(workEntries.recordId, workRecords.id, rowsNaming(workRecords.hirerId, workRecords.workerId)),
    },
  ],
  notices: workRecordNotices,
  listeners: [settleRecordsOfDeleted, openRecord, completeEndedJob, followEditedJob],
  reportables: [reportableEntry],
  upgrades: [restateStaleRecords],
  mount: mountEntryPhotos,
  tasks: [callOffDeletedWorker],
  sweeps: [
    { name: 'sweep-records', cron: EVERY_MINUTE, run: sweepRecords },
    { name: 'recount-reply-rates', cron: HOURLY, run: recountReplyRates },
  ],
  routes: routes.router({
    mine: routes.mine.handler(({ context, input }) => listOwnRecords(context, input)),
    get: routes.get.handler(({ context, input }) => getRecord(context, input.id, input.latestEntries)),
    entries: routes.entries.handler(({ context, input }) => listEntries(context, input)),
    week: routes.week.handler(async ({ context, input }) =>
      weekAt(context, await findOwnRecord(context, input.id), input.date),
    ),
    csv: routes.csv.handler(({ context, input }) => exportRecord(context, input.id)),
    addEntry: routes.addEntry.handler(async ({ context, input }) =>
      getEntry(context, input.id, await addEntry(context, input)),
    ),
    confirm: routes.confirm.handler(async ({ context, input }) => {
      await confirmEntry(context, input);
      return getEntry(context, input.id, input.entryId);
    }),
    dispute: routes.dispute.handler(async ({ context, input }) => {
      await disputeEntry(context, input);
      return getEntry(context, input.id, input.entryId);
    }),
    merge: routes.merge.handler(async ({ context, input }) => {
      await mergeEntry(context, input);
      return getEntry(context, input.id, input.entryId);
    }),
    remind: routes.remind.handler(async ({ context, input }) => {
      await remindHirer(context, input.id);
      return getRecord(context, input.id, 0);
    }),
    contestNoShow: routes.contestNoShow.handler(async ({ context, input }) => {
      await contestNoShow(context, input);
      return getRecord(context, input.id, 0);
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
      await reportNoShow(context, input);
      return getRecord(context, input.id);
    }),
    inviteEarlier: routes.inviteEarlier.handler(async ({ context, input }) => ({
      invited: await inviteEarlierApplicants(context, input.id),
    })),
  }),
};
