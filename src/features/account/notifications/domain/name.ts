import { featureName } from '@/platform/shared/feature-name';
import type { notificationsContract } from './contract';
import type { deliveryContract } from './delivery-contract';

export const DELIVERY = featureName<typeof deliveryContract>('delivery');
export const NOTIFICATIONS = featureName<typeof notificationsContract>('notifications');
