import { en } from './en';
import { es } from './es';

export const directoryText = { en, es };
