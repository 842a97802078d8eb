import { en } from './en';
import { es } from './es';

export const verificationText = { en, es };
