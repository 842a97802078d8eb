import { en } from './en';
import { es } from './es';

export const trackRecordText = { en, es };
