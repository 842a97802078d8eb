import type { Privacy } from '@/features/account/accounts/domain/privacy';

/** How a reader stands to the person whose profile it is. */
export type Relation = 'stranger' | 'connection' | 'owner' | 'admin';

const AUDIENCES: Record<Privacy['profile'], readonly Relation[]> = {
  public: ['stranger', 'connection', 'owner', 'admin'],
  connections: ['connection', 'owner', 'admin'],
  private: ['owner', 'admin'],
};

export type Part = Exclude<keyof Privacy, 'locationSharing' | 'discoverable'> | 'location';

/** The one rule for who sees which part of a person. */
export function maySee(relation: Relation, part: Part, privacy: Privacy): boolean {
  const admits = (level: Privacy['profile']): boolean => AUDIENCES[level].includes(relation);
  if (!admits(privacy.profile)) return false;
  const seesLocation = privacy.locationSharing || admits('private');
  if (part === 'location') return seesLocation;
  // A ZIP code would give away the city.
  return admits(privacy[part]) && (part !== 'address' || seesLocation);
}
