import { en } from './en';
import { es } from './es';

export const safetyText = { en, es };
