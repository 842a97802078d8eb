import { en } from './en';
import { es } from './es';

export const adminText = { en, es };
