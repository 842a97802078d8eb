import { en } from './en';
import { es } from './es';

export const themesText = { en, es };
