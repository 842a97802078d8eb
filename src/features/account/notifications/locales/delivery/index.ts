import { en } from './en';
import { es } from './es';

export const deliveryText = { en, es };
