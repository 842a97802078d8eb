import { checkCompliance } from '@/features/account/legal/server';
import type { Context } from '@/platform/server/context';
import { AppError } from '@/platform/shared/errors';
import { phrase } from '@/platform/shared/language';
import { onboardingText } from '../locales';

export async function requireMember(context: Context): Promise<void> {
  const { actor } = context;
  if (actor.isAdmin) return;
  if (!actor.profileCompleted) {
    throw new AppError('permission-denied', {
      reason: 'profile-incomplete',
      message: phrase(onboardingText, (t) => t.profileNeeded),
    });
  }
  if (!(await checkCompliance(context, actor)).isCompliant) {
    throw new AppError('permission-denied', {
      reason: 'not-compliant',
      message: phrase(onboardingText, (t) => t.agreementsNeeded),
    });
  }
}
