import { missingIn, refusalsIn } from '@/platform/shared/errors';
import { adminText } from '../locales';

export const refused = refusalsIn(adminText, (t) => t.refusals);
export const missing = missingIn(adminText);
