import { featureName } from '@/platform/shared/feature-name';
import type { invitationsContract } from './contract';

export const INVITATIONS = featureName<typeof invitationsContract>('invitations');
