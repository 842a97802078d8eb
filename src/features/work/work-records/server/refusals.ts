import { missingIn, refusalsIn } from '@/platform/shared/errors';
import { workRecordsText } from '../locales';

export const refused = refusalsIn(workRecordsText, (t) => t.refusals);
export const missing = missingIn(workRecordsText);
