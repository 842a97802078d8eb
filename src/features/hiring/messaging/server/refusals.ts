import { missingIn, refusalsIn } from '@/platform/shared/errors';
import { messagingText } from '../locales';

export const refused = refusalsIn(messagingText, (t) => t.refusals, { 'too-many-conversations': 'resource-exhausted' });
export const missing = missingIn(messagingText);
