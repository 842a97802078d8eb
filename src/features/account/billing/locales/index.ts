import { en } from './en';
import { es } from './es';

export const billingText = { en, es };
