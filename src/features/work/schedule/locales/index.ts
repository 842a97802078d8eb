import { en } from './en';
import { es } from './es';

export const scheduleText = { en, es };
