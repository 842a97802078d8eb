import { en } from './en';
import { es } from './es';

export const complianceText = { en, es };
