import { en } from './en';
import { es } from './es';

export const ownTermsText = { en, es };
