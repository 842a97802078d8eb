import { en } from './en';
import { es } from './es';

/** Kept apart from `jobsText`, which the feed loads, since only forms use these words. */
export const termsText = { en, es };
