import { missingIn, refusalsIn } from '@/platform/shared/errors';
import { clientsText } from '../locales';

export const refused = refusalsIn(clientsText, (t) => t.refusals);
export const missing = missingIn(clientsText);
