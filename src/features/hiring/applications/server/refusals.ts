import { missingIn, refusalsIn } from '@/platform/shared/errors';
import { applicationsText } from '../locales';

export const refused = refusalsIn(applicationsText, (t) => t.refusals, { 'already-applied': 'already-exists' });
export const missing = missingIn(applicationsText);
