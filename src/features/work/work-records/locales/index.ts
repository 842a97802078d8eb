import { en } from './en';
import { es } from './es';

export const workRecordsText = { en, es };
