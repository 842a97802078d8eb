import { en } from './en';
import { es } from './es';

export const offlineText = { en, es };
