import { en } from './en';
import { es } from './es';

export const portfolioText = { en, es };
