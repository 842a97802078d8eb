import { missingIn, refusalsIn } from '@/platform/shared/errors';
import { teamsText } from '../locales';

export const refused = refusalsIn(teamsText, (t) => t.refusals);
export const missing = missingIn(teamsText);
