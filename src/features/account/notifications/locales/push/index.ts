import { en } from './en';
import { es } from './es';

export const pushText = { en, es };
