import { refusalsIn } from '@/platform/shared/errors';
import { savedText } from '../locales';

export const refused = refusalsIn(savedText, (t) => t.refusals);
