import type { Me } from '@/features/account/accounts/domain/contract';
import { apiFor } from '@/platform/web/api/client';
import { type Query, query } from '@/platform/web/api/query';
import { PROFILES } from '../domain/name';
import type { Portfolio } from '../domain/portfolio';
import type { Profile } from '../domain/profile';

export const profilesApi = apiFor(PROFILES);

export function profileQuery(kind: 'worker' | 'hirer', id: string): Query<Profile> {
  return query([PROFILES, kind, id], () => profilesApi[kind]({ id }));
}

export function ownProfileQuery({ id, userType }: Me): Query<Profile> {
  return profileQuery(userType === 'worker' ? 'worker' : 'hirer', id);
}

export const availabilityQuery = query([PROFILES, 'availability'], () => profilesApi.availability());
export const workAreaQuery = query([PROFILES, 'work-area'], () => profilesApi.workArea());
export const viewsQuery = { ...query([PROFILES, 'views'], () => profilesApi.views()), staleTime: 0 };

export function portfolioQuery(id: string): Query<Portfolio> {
  return query([PROFILES, 'portfolio', id], () => profilesApi.portfolio({ id }));
}
