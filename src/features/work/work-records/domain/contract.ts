import { z } from 'zod';
import { route } from '@/platform/shared/route';
import { byId, csvDownload, id, optionalText, pageOf, pageQuery, requiredText } from '@/platform/shared/schemas';
import { entry, entryInput } from './entry';
import { recordSummary, workRecord } from './record';
import { PARTIES, RECORD_STATUSES } from './rules';

const recordSearch = pageQuery.extend({
  status: z.enum(RECORD_STATUSES).optional(),
  party: z.enum(PARTIES).optional(),
  jobId: id.optional(),
});
export type RecordSearch = z.output<typeof recordSearch>;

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
    .input(byId)
    .output(workRecord),
  csv: route('GET /work-records/{id}/csv', 'The record as a spreadsheet', SIGNED_IN).input(byId).output(csvDownload),
  addEntry: route(
    'POST /work-records/{id}/entries',
    'Log hours (minutes), a payment (cents, method) or a change (note)',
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
  inviteEarlier: route(
    'POST /work-records/{id}/invite-earlier',
    "Offer a freed opening to the job's earlier applicants",
    MEMBER,
  )
    .input(byId)
    .output(z.object({ invited: z.number() })),
};
