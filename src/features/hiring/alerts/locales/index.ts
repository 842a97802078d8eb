import { en } from './en';
import { es } from './es';

export const alertsText = { en, es };
