import { refusalsIn } from '@/platform/shared/errors';
import { themesText } from '../locales';

export const refused = refusalsIn(themesText, (t) => t.refusals);
