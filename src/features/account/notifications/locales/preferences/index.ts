import { en } from './en';
import { es } from './es';

export const preferencesText = { en, es };
