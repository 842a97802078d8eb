import { en } from './en';
import { es } from './es';

export const profilesText = { en, es };
