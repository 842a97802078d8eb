import { z } from 'zod';
import { route } from '@/platform/shared/route';
import { byId, csvDownload, day, id, optionalText, pageOf, pageQuery, requiredText } from '@/platform/shared/schemas';
import { entry, entryInput } from './entry';
import { recordSummary, week, workRecord } from './record';
import { PARTIES, RECORD_STATUSES } from './rules';

const recordSearch = pageQuery.extend({
  status: z.enum(RECORD_STATUSES).optional(),
  party: z.enum(PARTIES).optional(),
  jobId: id.optional(),
});
export type RecordSearch = z.output<typeof recordSearch>;

const entrySearch = pageQuery.extend({ id, from: day.optional(), to: day.optional() });
export type EntrySearch = z.output<typeof entrySearch>;

const byEntry = z.object({ id, entryId: id });
export const disputeInput = byEntry.extend({ reason: optionalText(1000) });
export const endingInput = byId.extend({ note: optionalText(1000) });
export type EndingInput = z.output<typeof endingInput>;
export const addressInput = byId.extend({ address: requiredText(200) });

const SIGNED_IN = { access: 'signed-in' } as const;
const MEMBER = { access: 'member' } as const;

export const workRecordsContract = {
  mine: route('GET /me/work-records', 'Your work records, newest first', SIGNED_IN)
    .input(recordSearch)
    .output(pageOf(recordSummary)),
  get: route('GET /work-records/{id}', 'A work record that you are a party to', SIGNED_IN)
    .input(byId.extend({ latestEntries: z.coerce.number<number>().int().min(0).max(100).optional() }))
    .output(workRecord),
  entries: route('GET /work-records/{id}/entries', "A record's entries, latest first", SIGNED_IN)
    .input(entrySearch)
    .output(pageOf(entry)),
  week: route('GET /work-records/{id}/week', 'The hours and pay of the week that holds a day', SIGNED_IN)
    .input(byId.extend({ date: day }))
    .output(week),
  csv: route('GET /work-records/{id}/csv', 'The record as a spreadsheet', SIGNED_IN).input(byId).output(csvDownload),
  addEntry: route(
    'POST /work-records/{id}/entries',
    'Log hours, a payment, an expense, an extra or a note, or propose a change',
    MEMBER,
  )
    .input(entryInput)
    .output(entry),
  confirm: route('POST /work-records/{id}/entries/{entryId}/confirm', "Confirm the other side's entry", MEMBER)
    .input(byEntry)
    .output(entry),
  dispute: route('POST /work-records/{id}/entries/{entryId}/dispute', "Dispute the other side's entry", MEMBER)
    .input(disputeInput)
    .output(entry),
  merge: route(
    'POST /work-records/{id}/entries/{entryId}/merge',
    "Say that the other side's entry is the same as one of yours, so that it counts once",
    MEMBER,
  )
    .input(byEntry)
    .output(entry),
  remind: route('POST /work-records/{id}/reminder', 'Remind the hirer to answer or pay, once a day', MEMBER)
    .input(byId)
    .output(workRecord),
  addAddress: route('POST /work-records/{id}/address', 'Give the street address, if the record has none', MEMBER)
    .input(addressInput)
    .output(workRecord),
  confirmAttendance: route('POST /work-records/{id}/attendance', 'Confirm that you are coming', MEMBER)
    .input(byId)
    .output(workRecord),
  complete: route('POST /work-records/{id}/complete', 'Finish the work. From the worker, this asks the hirer', MEMBER)
    .input(byId)
    .output(workRecord),
  cancel: route('POST /work-records/{id}/cancel', 'Cancel the work and free its opening', MEMBER)
    .input(endingInput)
    .output(workRecord),
  noShow: route('POST /work-records/{id}/no-show', 'Cancel because the worker did not come', MEMBER)
    .input(endingInput)
    .output(workRecord),
  contestNoShow: route('POST /work-records/{id}/no-show/contest', 'Say that the no-show is wrong', MEMBER)
    .input(endingInput)
    .output(workRecord),
  inviteEarlier: route(
    'POST /work-records/{id}/invite-earlier',
    "Offer a freed opening to the job's earlier applicants",
    MEMBER,
  )
    .input(byId)
    .output(z.object({ invited: z.number() })),
};
