import { en } from './en';
import { es } from './es';

export const clientsText = { en, es };
