import { en } from './en';
import { es } from './es';

export const diagnosticsText = { en, es };
