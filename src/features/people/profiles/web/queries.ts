import type { Me } from '@/features/account/accounts/domain/contract';
import { apiFor } from '@/platform/web/api/client';
import { type Query, query } from '@/platform/web/api/query';
import type { profilesContract } from '../domain/contract';
import type { Portfolio } from '../domain/portfolio';
import type { Profile } from '../domain/profile';

export const profilesApi = apiFor<typeof profilesContract>('profiles');

export function profileQuery(kind: 'worker' | 'hirer', id: string): Query<Profile> {
  return query(['profiles', kind, id], () => profilesApi[kind]({ id }));
}

export function ownProfileQuery({ id, userType }: Me): Query<Profile> {
  return profileQuery(userType === 'worker' ? 'worker' : 'hirer', id);
}

export const availabilityQuery = query(['profiles', 'availability'], () => profilesApi.availability());
export const workAreaQuery = query(['profiles', 'work-area'], () => profilesApi.workArea());
export const viewsQuery = { ...query(['profiles', 'views'], () => profilesApi.views()), staleTime: 0 };

export function portfolioQuery(id: string): Query<Portfolio> {
  return query(['profiles', 'portfolio', id], () => profilesApi.portfolio({ id }));
}
