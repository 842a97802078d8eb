import { en } from './en';
import { es } from './es';

export const projectsText = { en, es };
