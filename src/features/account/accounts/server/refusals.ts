import { missingIn, refusalsIn } from '@/platform/shared/errors';
import { accountsText, securityText } from '../locales';

export const refused = refusalsIn(accountsText, (t) => t.refusals);
export const securityRefused = refusalsIn(securityText, (t) => t.refusals);
export const missing = missingIn(accountsText);
