import { en } from './en';
import { es } from './es';

export const securityText = { en, es };
