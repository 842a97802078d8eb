import { en } from './en';
import { es } from './es';

export const filesText = { en, es };
