import { en } from './en';
import { es } from './es';

export const messagingText = { en, es };
