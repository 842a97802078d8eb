import { refusalsIn } from '@/platform/shared/errors';
import { verificationText } from '../locales';

export const refused = refusalsIn(verificationText, (t) => t.refusals);
