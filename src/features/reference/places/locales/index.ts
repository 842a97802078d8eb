import { en } from './en';
import { es } from './es';

export const placesText = { en, es };
