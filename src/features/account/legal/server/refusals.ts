import { refusalsIn } from '@/platform/shared/errors';
import { legalText } from '../locales';

export const refused = refusalsIn(legalText, (t) => t.refusals);
