import { en } from './en';
import { es } from './es';

export const analyticsText = { en, es };
