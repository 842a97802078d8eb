import { missingIn, refusalsIn } from '@/platform/shared/errors';
import { invitationsText } from '../locales';

export const refused = refusalsIn(invitationsText, (t) => t.refusals);
export const missing = missingIn(invitationsText);
