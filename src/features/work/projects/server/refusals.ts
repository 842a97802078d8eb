import { missingIn, refusalsIn } from '@/platform/shared/errors';
import { projectsText } from '../locales';

export const refused = refusalsIn(projectsText, (t) => t.refusals);
export const missing = missingIn(projectsText);
