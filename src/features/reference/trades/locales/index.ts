import { en } from './en';
import { es } from './es';

export const tradesText = { en, es };
