import { en } from './en';
import { es } from './es';

export const savedText = { en, es };
