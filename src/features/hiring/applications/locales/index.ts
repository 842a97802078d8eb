import { en } from './en';
import { es } from './es';

export const applicationsText = { en, es };
