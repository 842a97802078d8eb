import { en } from './en';
import { es } from './es';

export const consoleText = { en, es };
