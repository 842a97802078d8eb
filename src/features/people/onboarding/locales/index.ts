import { en } from './en';
import { es } from './es';

export const onboardingText = { en, es };
