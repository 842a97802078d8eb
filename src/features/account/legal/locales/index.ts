import { en } from './en';
import { es } from './es';

export const legalText = { en, es };
