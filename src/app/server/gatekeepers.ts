import { identify, requireFlag } from '@/features/account/accounts/server';
import { requireMember } from '@/features/people/onboarding/server/require-member';
import type { Gatekeepers } from '@/platform/server/http/http-app';

export const gatekeepers: Gatekeepers = {
  identify,
  async admit(context, { access, flag }) {
    if (flag) requireFlag(context.services.settings, flag);
    if (access === 'member') await requireMember(context);
  },
};
