import { en } from './en';
import { es } from './es';

export const entryFormText = { en, es };
