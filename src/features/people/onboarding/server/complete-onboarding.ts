import { missingProfileFields } from '@/features/account/accounts/domain/profile-completeness';
import { lockUser, markOnboarded } from '@/features/account/accounts/server';
import { startTrial } from '@/features/account/billing/server';
import { checkCompliance } from '@/features/account/legal/server';
import type { Context } from '@/platform/server/context';
import { phrase } from '@/platform/shared/language';
import { commonText } from '@/platform/shared/locales';
import { refused } from './refusals';

export async function completeOnboarding(context: Context): Promise<void> {
  const user = await lockUser(context, context.actor.id);
  if (!(await checkCompliance(context, user)).isCompliant) {
    throw refused('not-compliant');
  }
  const missing = missingProfileFields(user);
  if (missing.length > 0) {
    throw refused('profile-incomplete').with({
      fields: Object.fromEntries(missing.map((field) => [field, phrase(commonText, (t) => t.fields.required)])),
    });
  }
  if (user.profileCompleted) return;
  await startTrial(context, await markOnboarded(context, user.id));
}
