import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { useMe } from '@/features/account/accounts/web';
import { planPath } from '../domain/plans';

/** Leads to the reader's own plan page. An admin has none. */
export function PlanLink({ className, children }: { className?: string; children: ReactNode }): ReactNode {
  const { userType } = useMe();
  if (userType === 'admin') return null;
  return (
    <Link to={planPath(userType)} className={className}>
      {children}
    </Link>
  );
}
