import { z } from 'zod';
import { ruleMessage } from '@/platform/shared/field-messages';
import { commonText } from '@/platform/shared/locales';
import { cents } from '@/platform/shared/schemas';
import { jobsText } from '../locales';
import { PAY_TYPES } from './choices';

export const payInput = z
  .object({ type: z.enum(PAY_TYPES), minCents: cents.nullish(), maxCents: cents.nullish() })
  .superRefine(({ type, minCents, maxCents }, { addIssue }) => {
    if (type === 'quote') return;
    if (!minCents && !maxCents)
      addIssue({ code: 'custom', path: ['minCents'], message: ruleMessage(commonText, (t) => t.money.empty) });
    if (minCents && maxCents && minCents > maxCents) {
      addIssue({ code: 'custom', path: ['maxCents'], message: ruleMessage(jobsText, (t) => t.problems.payRange) });
    }
  });

export const pay = z.object({
  type: z.enum(PAY_TYPES),
  minCents: z.number().optional(),
  maxCents: z.number().optional(),
});
export type Pay = z.output<typeof pay>;
