import { Link, type LinkProps } from '@tanstack/react-router';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import type { Me, Person } from '@/features/account/accounts/domain/contract';
import { useFlag, useMe } from '@/features/account/accounts/web';
import { isHirer } from '@/platform/shared/actor';

type Someone = Pick<Person, 'id' | 'userType'>;

/** Where this reader finds that person's profile, if they have a page for it. */
export function profileAddress(me: Me, { id, userType }: Someone): LinkProps | undefined {
  if (userType === 'admin') return undefined;
  if (id === me.id) return { to: `/profile/${userType}` };
  if (userType !== 'worker') return { to: '/hirers/$id', params: { id } };
  return isHirer(me.userType) || me.isAdmin ? { to: '/workers/$workerId', params: { workerId: id } } : undefined;
}

interface ProfileLinkProps {
  person: Someone;
  className?: string;
  children: ReactNode;
}

export function ProfileLink({ person, className, children }: ProfileLinkProps): ReactNode {
  const [me, showsWorkers] = [useMe(), useFlag('workerProfiles')];
  const address = profileAddress(me, person);
  const isSwitchedOff = address?.to === '/workers/$workerId' && !showsWorkers && !me.isAdmin;
  if (!address || isSwitchedOff) return <div className={className}>{children}</div>;
  return (
    <Link {...address} className={clsx('block min-w-0 rounded-control hover:text-accent', className)}>
      {children}
    </Link>
  );
}
