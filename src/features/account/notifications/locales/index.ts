import { en } from './en';
import { es } from './es';

export const notificationsText = { en, es };
