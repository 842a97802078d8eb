import { en } from './en';
import { es } from './es';

export const settingsText = { en, es };
