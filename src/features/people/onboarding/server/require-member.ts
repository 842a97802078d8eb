import { checkCompliance } from '@/features/account/legal/server';
import type { Context } from '@/platform/server/context';
import { notMember } from './refusals';

export async function requireMember(context: Context): Promise<void> {
  const { actor } = context;
  if (actor.isAdmin) return;
  if (!actor.profileCompleted) {
    throw notMember('profile-incomplete');
  }
  if (!(await checkCompliance(context, actor)).isCompliant) {
    throw notMember('not-compliant');
  }
}
