import { ROLES, type Role } from '@/platform/shared/actor';
import { DAY_MS } from '@/platform/shared/dates';
import type { ProFeature } from './catalogue';

export const TRIAL_DAYS = 14;
export const TRIAL_WARNING_DAYS = 3;
/** The free applications are counted over this many days, back from now. */
export const ALLOWANCE_DAYS = 30;
export const INTERVALS = ['month', 'year'] as const;
export type Interval = (typeof INTERVALS)[number];

const PRICES_IN_CENTS: Record<Role, Record<Interval, number>> = {
  worker: { month: 1999, year: 19_999 },
  homeowner: { month: 2999, year: 29_999 },
  contractor: { month: 3999, year: 47_000 },
};

const FOR_HIRERS = [
  'unlimitedPostings',
  'workerSearch',
  'priorityJobs',
  'enhancedAnalytics',
  'directMessaging',
  'jobTools',
] as const;

export const PLAN_FEATURES = {
  worker: [
    'unlimitedApplications',
    'searchFilters',
    'priorityApplications',
    'profileVisibility',
    'directMessaging',
    'workRadius',
    'availability',
  ],
  homeowner: [...FOR_HIRERS, 'contractorReviews'],
  contractor: [...FOR_HIRERS, 'teamManagement', 'searchVisibility', 'teamTools', 'advancedAnalytics'],
} as const satisfies Record<Role, readonly string[]>;

/** The catalogue's features behind each line of a plan. */
export const FEATURE_BEHIND: Record<(typeof PLAN_FEATURES)[Role][number], ProFeature[]> = {
  unlimitedApplications: ['unlimited-applications'],
  searchFilters: ['advanced-job-filters', 'saved-searches'],
  priorityApplications: ['priority-applications'],
  profileVisibility: ['profile-visibility', 'profile-views'],
  directMessaging: ['direct-messaging'],
  workRadius: ['work-zone'],
  availability: ['calendar-availability', 'scheduling-tools'],
  unlimitedPostings: ['unlimited-postings'],
  workerSearch: ['advanced-worker-search'],
  priorityJobs: ['featured-jobs'],
  enhancedAnalytics: ['job-analytics'],
  jobTools: ['project-management', 'scheduling-tools'],
  contractorReviews: ['contractor-reviews'],
  teamManagement: ['team-management'],
  searchVisibility: ['profile-visibility', 'profile-views'],
  teamTools: [],
  advancedAnalytics: ['business-analytics'],
};

export interface PlanChoice {
  id: string;
  role: Role;
  interval: Interval;
  priceCents: number;
}

export function planFor(role: Role, interval: Interval): PlanChoice {
  const id = `${role}-pro-${interval === 'month' ? 'monthly' : 'annual'}`;
  return { id, role, interval, priceCents: PRICES_IN_CENTS[role][interval] };
}

export const PLANS = ROLES.flatMap((role) => INTERVALS.map((interval) => planFor(role, interval)));

export function planPath(role: Role): `/${Role}/pro` {
  return `/${role}/pro`;
}

export function annualSavingCents(role: Role): number {
  return 12 * PRICES_IN_CENTS[role].month - PRICES_IN_CENTS[role].year;
}

/** A part of a day counts as a day, so the last hours read "1 day left". */
export function daysLeft(until: number, now: number): number {
  return Math.max(Math.ceil((until - now) / DAY_MS), 1);
}
