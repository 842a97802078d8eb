import { refusalsIn } from '@/platform/shared/errors';
import { alertsText } from '../locales';

export const refused = refusalsIn(alertsText, (t) => t.refusals);
