import type { Context } from '@/platform/server/context';
import type { Me } from '../domain/contract';
import { withPreferences } from '../domain/notification-preferences';
import { DEFAULT_PRIVACY } from '../domain/privacy';
import { proStatus } from '../domain/pro-status';
import { getUser, toPerson } from './people';

export async function getMe(context: Context): Promise<Me> {
  const user = await getUser(context, context.actor.id);
  // The contract keeps only the fields that it names.
  return {
    ...user,
    ...toPerson(user, { showsPhoto: true }),
    ...proStatus(user, context.now),
    isAdmin: context.actor.isAdmin,
    onboardingInProgress: !user.profileCompleted && !context.actor.isAdmin,
    notificationPreferences: withPreferences(user.notificationPreferences),
    privacy: { ...DEFAULT_PRIVACY, ...user.privacy },
    createdAt: user.createdAt.toISOString(),
    updatedAt: user.updatedAt.toISOString(),
  };
}
