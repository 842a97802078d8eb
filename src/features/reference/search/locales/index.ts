import { en } from './en';
import { es } from './es';

export const searchText = { en, es };
