import { refusalsIn } from '@/platform/shared/errors';
import { safetyText } from '../locales';

export const refused = refusalsIn(safetyText, (t) => t.refusals, { 'out-of-reach': 'permission-denied' });
