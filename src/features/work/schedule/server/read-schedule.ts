import { getUser, todayOf } from '@/features/account/accounts/server';
import { notify } from '@/features/account/notifications/server';
import { hired } from '@/features/hiring/applications/server';
import { firstWorkDay, workDaysIn } from '@/features/hiring/jobs/domain/work-days';
import type { JobRow } from '@/features/hiring/jobs/server/tables';
import { workDaysChanged } from '@/features/work/work-records/server';
import type { Context, Scope } from '@/platform/server/context';
import { addDays, type DayRange } from '@/platform/shared/days';
import { daysOfMonth, monthOf } from '@/platform/shared/months';
import { dayIn } from '@/platform/shared/wall-clock';

import type { Schedule } from '../domain/contract';
import { CLASH_DAYS_AHEAD, isClash, type Slot } from '../domain/rules';
import { type Booked, entriesOf, workSlot } from './entries';
import { doubleBooked } from './notices';

/** A night shift, or a site in another time zone, can reach into the day next to its own. */
export function entriesAround(scope: Scope, userId: string, { from, to }: DayRange): Promise<Booked[]> {
  return entriesOf(scope, userId, { from: addDays(from, -1), to: addDays(to, 1) });
}

/** What is over needs no warning. */
export function clashesOf({ now }: Scope, slot: Slot & { id?: string }, entries: Booked[]): Booked[] {
  if (slot.endsAt <= now) return [];
  return entries.filter((entry) => entry.id !== slot.id && entry.endsAt > now && isClash(slot, entry));
}

export async function getSchedule(context: Context, chosen?: string): Promise<Schedule> {
  const { actor } = context;
  const today = await todayOf(context, actor.id);
  const month = chosen ?? monthOf(today);
  const around = await entriesAround(context, actor.id, daysOfMonth(month));
  const entries = around
    .filter(({ date }) => monthOf(date) === month)
    .map((entry) => ({
      ...entry,
      startsAt: entry.startsAt.toISOString(),
      endsAt: entry.endsAt.toISOString(),
      clashesWith: clashesOf(context, entry, around),
    }));
  return { month, today, entries };
}

type Work = Pick<JobRow, 'id' | 'title' | 'when' | 'timeZone'>;

export async function clashesWithJob(scope: Scope, userId: string, { id, when, timeZone }: Work): Promise<Booked[]> {
  // Last night's shift may still be running.
  const from = firstWorkDay(when, addDays(dayIn(timeZone, scope.now), -1));
  if (when.type !== 'dated' || !from) return [];
  const days = workDaysIn(when, { from, to: addDays(from, CLASH_DAYS_AHEAD) });
  const entries = await entriesAround(scope, userId, { from, to: days.at(-1) ?? from });
  return [...new Set(days.flatMap((day) => clashesOf(scope, workSlot(id, timeZone, day, when), entries)))];
}

async function warnOfClash(scope: Scope, workerId: string, work: Work): Promise<void> {
  const [clash] = await clashesWithJob(scope, workerId, work);
  if (!clash) return;
  const { userType } = await getUser(scope, workerId);
  await notify(scope, workerId, doubleBooked, { title: work.title, other: clash.title, date: clash.date, userType });
}

/** A worker applies to several jobs for one day, and two hirers can each say yes. */
export const warnWhenDoubleBooked = hired.listener((scope, { application, job }) =>
  warnOfClash(scope, application.applicantId, job),
);

export const warnWhenNewDaysClash = workDaysChanged.listener(async (scope, record) => {
  const { id, jobId, workerId, status, currentTerms } = record;
  if (workerId && status === 'active') await warnOfClash(scope, workerId, { ...currentTerms, id: jobId ?? id });
});
