import { z } from 'zod';
import { PAY_METHODS } from '@/features/hiring/jobs/domain/choices';
import { ruleMessage } from '@/platform/shared/field-messages';
import { commonText } from '@/platform/shared/locales';
import { MAX_CENTS } from '@/platform/shared/money';
import { cents, day, id, moment, optionalText, requiredText } from '@/platform/shared/schemas';
import { workRecordsText } from '../locales';
import { DAY_MINUTES, ENTRY_STATUSES, ENTRY_TYPES, PARTIES } from './rules';

const noTime = ruleMessage(workRecordsText, (t) => t.problems.noTime);
const tooMuchTime = ruleMessage(workRecordsText, (t) => t.problems.tooMuchTime);
const noMoney = ruleMessage(commonText, (t) => t.money.negative);
const tooMuchMoney = ruleMessage(commonText, (t) => t.money.tooLarge);
const noChange = ruleMessage(workRecordsText, (t) => t.problems.noChange);

const anyEntry = z.object({
  id,
  date: day,
  note: optionalText(1000),
  /** The entry that this one replaces. Only a correction can be for zero, which strikes the earlier one out. */
  corrects: id.optional(),
});

export const entryInput = z.discriminatedUnion('type', [
  anyEntry
    .extend({ type: z.literal('hours'), minutes: z.int().min(0, noTime).max(DAY_MINUTES, tooMuchTime) })
    .refine(({ minutes, corrects }) => minutes !== 0 || corrects, { path: ['minutes'], error: noTime }),
  anyEntry
    .extend({
      type: z.literal('payment'),
      cents: z.int().min(0, noMoney).max(MAX_CENTS, tooMuchMoney),
      method: z.enum(PAY_METHODS),
    })
    .refine(({ cents, corrects }) => cents !== 0 || corrects, { path: ['cents'], error: noMoney }),
  anyEntry.extend({
    type: z.literal('change'),
    note: requiredText(1000, noChange),
    /** The new rate from `date` on, or the new fixed price. */
    cents: cents.nullish(),
  }),
]);
export type EntryInput = z.output<typeof entryInput>;

export const entry = z.object({
  id: z.string(),
  type: z.enum(ENTRY_TYPES),
  date: z.string(),
  minutes: z.number().nullable(),
  cents: z.number().nullable(),
  method: z.enum(PAY_METHODS).nullable(),
  note: z.string().nullable(),
  /** On a correction, the first entry of the line that it continues. */
  correctsId: z.string().nullable(),
  addedBy: z.enum(PARTIES),
  status: z.enum(ENTRY_STATUSES),
  disputeReason: z.string().nullable(),
  isReplaced: z.boolean(),
  /** It went unanswered for too long. A late answer does not undo this. */
  isOverdue: z.boolean(),
  answeredAt: moment.nullable(),
  createdAt: moment,
  can: z.object({ answer: z.boolean(), correct: z.boolean() }),
});
export type Entry = z.output<typeof entry>;
