import { and, desc, eq, gt, lte, max } from 'drizzle-orm';
import { getUser, personColumns, toPerson } from '@/features/account/accounts/server';
import { users } from '@/features/account/accounts/server/tables';
import { isInPlanOf } from '@/features/account/billing/domain/catalogue';
import { isEntitled, requireEntitlement } from '@/features/account/billing/server';
import { notify } from '@/features/account/notifications/server';
import type { Context, Scope } from '@/platform/server/context';
import type { UserType } from '@/platform/shared/actor';
import { daysAfter } from '@/platform/shared/dates';
import { dayIn } from '@/platform/shared/wall-clock';
import { VIEWS_KEPT_DAYS } from '../domain/choices';
import type { ProfileViews } from '../domain/contract';
import type { Profile } from '../domain/profile';
import { getProfile } from './get-profile';
import { viewed } from './notices';
import { hasVisibleProfile } from './present-profile';
import { profileViews } from './tables';

const VIEWERS_SHOWN = 10;

export async function viewProfile(context: Context, id: string, types: UserType[]): Promise<Profile> {
  const profile = await getProfile(context, id, types);
  const isVisitor = profile.relation === 'stranger' || profile.relation === 'connection';
  if (isVisitor && isInPlanOf(profile.userType, 'profile-views')) await countView(context, id);
  return profile;
}

/** A viewer counts once a day, and only a day's first view is announced. */
async function countView(context: Context, userId: string): Promise<void> {
  const { db, actor, now } = context;
  const user = await getUser(context, userId);
  const day = dayIn(user.timeZone ?? 'UTC', now);
  const earlier = await db.$count(profileViews, and(eq(profileViews.userId, userId), eq(profileViews.day, day)));
  const added = await db
    .insert(profileViews)
    .values({ userId, viewerId: actor.id, day, viewedAt: now })
    .onConflictDoNothing()
    .returning();
  if (earlier === 0 && added.length > 0 && isEntitled(context, user, 'profile-views')) {
    await notify(context, userId, viewed, { userType: user.userType });
  }
}

export async function listViews(context: Context): Promise<ProfileViews> {
  const { db, actor, now } = context;
  requireEntitlement(context, 'profile-views');
  const isRecent = and(eq(profileViews.userId, actor.id), gt(profileViews.viewedAt, daysAfter(now, -VIEWS_KEPT_DAYS)));
  const latest = max(profileViews.viewedAt);
  const viewers = await db
    .select({ ...personColumns, viewedAt: latest })
    .from(profileViews)
    .innerJoin(users, eq(users.id, profileViews.viewerId))
    .where(and(isRecent, hasVisibleProfile(actor)))
    .groupBy(users.id)
    .orderBy(desc(latest))
    .limit(VIEWERS_SHOWN);
  return {
    total: await db.$count(profileViews, isRecent),
    viewers: viewers.map((viewer) => ({ ...toPerson(viewer), viewedAt: (viewer.viewedAt ?? now).toISOString() })),
  };
}

export async function forgetOldViews({ db, now }: Scope): Promise<void> {
  await db.delete(profileViews).where(lte(profileViews.viewedAt, daysAfter(now, -VIEWS_KEPT_DAYS)));
}
