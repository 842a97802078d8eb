import { en } from './en';
import { es } from './es';

export const reviewsText = { en, es };
