import { clsx } from 'clsx';
import { BadgeCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import type { PersonBadge } from '@/features/account/accounts/domain/badges';
import { LOCALES } from '@/platform/shared/language';
import { useLanguage, useText } from '@/platform/web/language';
import { Badge } from '@/platform/web/ui/badge';
import { verificationText } from '../locales';

/** What was checked, and in which month. Shows nothing for a person with no badge. */
export function VerifiedBadges({ badges, className }: { badges: PersonBadge[]; className?: string }): ReactNode {
  const t = useText(verificationText);
  const locale = LOCALES[useLanguage()];
  if (badges.length === 0) return null;
  return (
    <div className={clsx('flex flex-wrap gap-1.5', className)}>
      {badges.map(({ kind, verifiedAt }) => (
        <Badge key={kind} tone="success" icon={BadgeCheck}>
          <span>{t.badges[kind]}</span>
          <span className="font-normal">
            {new Date(verifiedAt).toLocaleDateString(locale, { month: 'short', year: 'numeric' })}
          </span>
        </Badge>
      ))}
    </div>
  );
}
