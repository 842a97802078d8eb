import { missingIn, refusalsIn } from '@/platform/shared/errors';
import { scheduleText } from '../locales';

export const refused = refusalsIn(scheduleText, (t) => t.refusals);
export const missing = missingIn(scheduleText);
