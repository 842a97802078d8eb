import { en } from './en';
import { es } from './es';

export const teamsText = { en, es };
