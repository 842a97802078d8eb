import { missingIn, refusalsIn } from '@/platform/shared/errors';
import { reviewsText } from '../locales';

export const refused = refusalsIn(reviewsText, (t) => t.refusals);
export const missing = missingIn(reviewsText);
