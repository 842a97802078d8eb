import { en } from './en';
import { es } from './es';

export const switchedOffText = { en, es };
