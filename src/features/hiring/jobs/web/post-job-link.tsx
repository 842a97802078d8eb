import { Link } from '@tanstack/react-router';
import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useFlag } from '@/features/account/accounts/web';
import { useText } from '@/platform/web/language';
import { type ButtonVariant, buttonClass } from '@/platform/web/ui/button';
import { jobsText } from '../locales';

/** Shows nothing while posting is switched off. `isBrief` is for a place beside a heading on a phone. */
export function PostJobLink({ variant, isBrief }: { variant?: ButtonVariant; isBrief?: boolean }): ReactNode {
  const t = useText(jobsText).form;
  if (!useFlag('jobPosting')) return null;
  return (
    <Link to="/jobs/create" className={buttonClass(variant, 'max-sm:px-3')}>
      <Plus />
      <span className="sm:hidden">{isBrief ? t.postShort : t.createTitle}</span>
      <span className="max-sm:hidden">{t.createTitle}</span>
    </Link>
  );
}
