import { en } from './en';
import { es } from './es';

export const dataRightsText = { en, es };
