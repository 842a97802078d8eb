import { z } from 'zod';
import { BADGE_KINDS } from '@/features/account/accounts/domain/badges';
import { day } from '@/platform/shared/schemas';
import { PAY_TYPES } from './choices';

/** The job filters that need Pro. */
export const proFilters = z
  .object({
    payType: z.enum(PAY_TYPES),
    /** These two keep only jobs that have a start date. */
    startsFrom: day,
    startsBy: day,
    postedWithinDays: z.coerce.number<number>().int().min(1).max(365),
    hirerRating: z.coerce.number<number>().min(1).max(5),
    hirerBadge: z.enum(['any', ...BADGE_KINDS]),
  })
  .partial();
export type ProFilters = z.output<typeof proFilters>;
