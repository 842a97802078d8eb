import { en } from './en';
import { es } from './es';

export const jobsText = { en, es };
