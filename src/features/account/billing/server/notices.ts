import type { Topic } from '@/features/account/accounts/domain/notification-preferences';
import type { User } from '@/features/account/accounts/server/tables';
import { defineNotice, type Notice, notify } from '@/features/account/notifications/server';
import type { Scope } from '@/platform/server/context';
import type { Role } from '@/platform/shared/actor';
import { formatDate } from '@/platform/shared/dates';
import { dayIn } from '@/platform/shared/wall-clock';
import { planPath } from '../domain/plans';
import { billingText } from '../locales';
import { isPaying, isRunning } from './read-subscription';
import type { SubscriptionRow } from './tables';

type News = keyof typeof billingText.en.notices;
type PlanNotice = Notice<{ role: Role; day: string }>;

function planNotice(news: News, topic: Topic = 'subscriptionUpdates'): PlanNotice {
  return defineNotice({
    kind: `subscription-${news}`,
    topic,
    message: ({ day }, language) => billingText[language].notices[news](formatDate(day, language)),
    link: ({ role }) => planPath(role),
  });
}

const NOTICES: Record<News, PlanNotice> = {
  started: planNotice('started'),
  renewed: planNotice('renewed'),
  failed: planNotice('failed', 'payments'),
  cancelled: planNotice('cancelled'),
  ended: planNotice('ended'),
  'trial-ending': planNotice('trial-ending'),
  'trial-ended': planNotice('trial-ended'),
};

export const billingNotices: Notice[] = Object.values(NOTICES);

export async function tell(scope: Scope, { id, userType, timeZone }: User, news: News, moment: Date): Promise<void> {
  if (userType !== 'admin')
    await notify(scope, id, NOTICES[news], { role: userType, day: dayIn(timeZone ?? 'UTC', moment) });
}

/** News comes from what changed and not from events, so a repeated event says nothing and a lost one loses nothing. */
export async function tellOfChange(
  scope: Scope,
  user: User,
  before: SubscriptionRow | undefined,
  after: SubscriptionRow,
): Promise<void> {
  const news = newsOf(before, after, scope.now);
  if (news) await tell(scope, user, news, after.currentPeriodEnd);
}

function newsOf(before: SubscriptionRow | undefined, after: SubscriptionRow, now: Date): News | null {
  const isEnding = (row: SubscriptionRow): boolean => row.cancelAtPeriodEnd || !isRunning(row);
  const hasTimeLeft = after.proUntil !== null && after.proUntil > now;

  if (!before || before.status === 'incomplete') {
    if (isPaying(after)) return isEnding(after) ? 'cancelled' : 'started';
    return after.lastNews?.startsWith('failed') ? 'failed' : null;
  }
  if (isRunning(before) && !isRunning(after) && !hasTimeLeft) return 'ended';
  if (!isEnding(before) && isEnding(after) && hasTimeLeft) return 'cancelled';
  if (after.lastNews === before.lastNews) return null;
  return after.lastNews?.startsWith('failed') ? 'failed' : 'renewed';
}
