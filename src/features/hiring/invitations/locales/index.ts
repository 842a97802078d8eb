import { en } from './en';
import { es } from './es';

export const invitationsText = { en, es };
