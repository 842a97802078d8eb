import { z } from 'zod';
import { type Person, person } from '@/features/account/accounts/domain/contract';
import { rate } from '@/features/hiring/applications/domain/contract';
import { job } from '@/features/hiring/jobs/domain/job';
import { moment } from '@/platform/shared/schemas';
import { entry } from './entry';
import { otherParty, PARTIES, RECORD_STATUSES } from './rules';

const terms = job
  .pick({
    title: true,
    description: true,
    category: true,
    when: true,
    payDay: true,
    payMethod: true,
    postalCode: true,
    city: true,
    state: true,
    timeZone: true,
  })
  .extend({ rate, address: z.string().nullable() });
export type Terms = z.output<typeof terms>;

const party = z.enum(PARTIES);

export const recordSummary = z.object({
  id: z.string(),
  jobId: z.string(),
  applicationId: z.string(),
  hirer: person,
  worker: person,
  /** Which of the two the reader is. */
  party,
  terms,
  status: z.enum(RECORD_STATUSES),
  /** When work starts, if the job gave a day and a time. */
  startsAt: moment.nullable(),
  /** `asked` from the evening before until the first day is over. */
  attendance: z.enum(['asked', 'confirmed']).nullable(),
  /** `day` is the day at the site. */
  ending: z
    .object({ by: party, at: moment, day: z.string(), isNoShow: z.boolean(), note: z.string().nullable() })
    .nullable(),
  minutes: z.number(),
  earnedCents: z.number(),
  paidCents: z.number(),
  /** Below zero when the worker has been paid ahead. */
  owedCents: z.number(),
  /** How many entries wait for the reader's answer. */
  toAnswer: z.number(),
  createdAt: moment,
});
export type RecordSummary = z.output<typeof recordSummary>;

export function counterpartOf(record: RecordSummary): Person {
  return record[otherParty(record.party)];
}

/** What confirming these entries would add to the totals. */
const unsettled = z.object({ count: z.number(), earnedCents: z.number(), paidCents: z.number() });
export type Unsettled = z.output<typeof unsettled>;

export const workRecord = recordSummary.extend({
  /** Oldest first. */
  entries: z.array(entry),
  waiting: unsettled,
  disputed: unsettled,
  /** The rate today, after confirmed changes. */
  currentRate: rate,
  /** At the site. */
  today: z.string(),
  payOutcome: z.enum(['paid', 'unpaid']).nullable(),
  /** For the hirer of a cancelled record: whether the job can take a replacement, and how many could be asked. */
  replacement: z.object({ isOpen: z.boolean(), earlierApplicants: z.number() }).nullable(),
  can: z.object({
    addAddress: z.boolean(),
    confirmAttendance: z.boolean(),
    complete: z.boolean(),
    askToComplete: z.boolean(),
    cancel: z.boolean(),
    reportNoShow: z.boolean(),
  }),
});
export type WorkRecord = z.output<typeof workRecord>;
