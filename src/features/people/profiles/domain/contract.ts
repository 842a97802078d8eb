import { z } from 'zod';
import { person } from '@/features/account/accounts/domain/contract';
import { privacy } from '@/features/account/accounts/domain/privacy';
import { ROLES } from '@/platform/shared/actor';
import { route } from '@/platform/shared/route';
import { byId, moment } from '@/platform/shared/schemas';
import { MAX_ZONES } from './choices';
import { portfolio, portfolioInput } from './portfolio';
import { availability, profile, profileChanges, zone, zoneInput } from './profile';

const workArea = z.object({
  /** What counts when no zones are in force: 25 miles from home. */
  home: zone.nullable(),
  zones: z.array(zone),
  areZonesInForce: z.boolean(),
});
export type WorkArea = z.output<typeof workArea>;

const profileViews = z.object({
  /** Each person counts once a day. */
  total: z.number(),
  /** The latest viewers, without those whose own profile is hidden from you. */
  viewers: z.array(person.extend({ viewedAt: moment })),
});
export type ProfileViews = z.output<typeof profileViews>;

const SIGNED_IN = { access: 'signed-in' } as const;
const WORKER = { access: 'signed-in', roles: ['worker'] } as const;

export const profilesContract = {
  worker: route('GET /workers/{id}', "A worker's or contractor business's profile, as far as you may see it", SIGNED_IN)
    .input(byId)
    .output(profile),
  hirer: route('GET /hirers/{id}', "A homeowner's or contractor's profile, as far as you may see it", SIGNED_IN)
    .input(byId)
    .output(profile),
  edit: route('PATCH /me/profile', 'Change your profile', { access: 'member', roles: ROLES })
    .input(profileChanges)
    .output(profile),
  setPrivacy: route('PATCH /me/privacy', 'Choose who sees what of you', SIGNED_IN)
    .input(privacy.partial())
    .output(privacy),
  availability: route('GET /me/availability', 'When you can work', WORKER).output(availability),
  setAvailability: route('PATCH /me/availability', 'Change when you can work', { ...WORKER, access: 'member' })
    .input(availability.partial())
    .output(availability),
  workArea: route('GET /me/work-zones', 'Where you work', WORKER).output(workArea),
  setZones: route('PUT /me/work-zones', 'Replace your work zones', { ...WORKER, access: 'member' })
    .input(z.object({ zones: z.array(zoneInput).max(MAX_ZONES) }))
    .output(workArea),
  views: route('GET /me/profile-views', 'Who looked at your profile in the last 30 days', SIGNED_IN).output(
    profileViews,
  ),
  // Clients that were generated from the API's description call these two by their `operationId`.
  portfolio: route('GET /workers/{id}/portfolio', "Photos of a worker's or contractor's work", SIGNED_IN)
    .route({ operationId: 'portfolio.get' })
    .input(byId)
    .output(portfolio),
  setPortfolio: route('PUT /me/portfolio', 'Set the photos of your work, in order', {
    access: 'member',
    roles: ['worker', 'contractor'],
  })
    .route({ operationId: 'portfolio.replace' })
    .input(portfolioInput)
    .output(portfolio),
};
