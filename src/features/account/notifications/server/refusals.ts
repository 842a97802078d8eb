import { refusalsIn } from '@/platform/shared/errors';
import { deliveryText } from '../locales/delivery';

export const refused = refusalsIn(deliveryText, (t) => t.refusals);
