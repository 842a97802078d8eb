import { getUser, todayOf } from '@/features/account/accounts/server';
import { notify } from '@/features/account/notifications/server';
import { hired } from '@/features/hiring/applications/server';
import { lastWorkDay } from '@/features/hiring/jobs/domain/work-days';
import type { JobRow } from '@/features/hiring/jobs/server/tables';
import type { Context, Scope } from '@/platform/server/context';
import { addDays, type DayRange, eachDay } from '@/platform/shared/days';
import { daysOfMonth, monthOf } from '@/platform/shared/months';

import type { Schedule } from '../domain/contract';
import { isClash, type Slot } from '../domain/rules';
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

export async function clashesWithJob(scope: Scope, userId: string, { id, when, timeZone }: JobRow): Promise<Booked[]> {
  const to = lastWorkDay(when);
  if (when.type !== 'dated' || !to) return [];
  const entries = await entriesAround(scope, userId, { from: when.date, to });
  const slots = eachDay(when.date, to).map((day) => workSlot(id, timeZone, day, when.time ?? null));
  return [...new Set(slots.flatMap((slot) => clashesOf(scope, slot, entries)))];
}

/** A worker applies to several jobs for one day, and two hirers can each say yes. */
export const warnWhenDoubleBooked = hired.listener(async (scope, { application: { applicantId }, job }) => {
  const [clash] = await clashesWithJob(scope, applicantId, job);
  if (!clash) return;
  const { userType } = await getUser(scope, applicantId);
  await notify(scope, applicantId, doubleBooked, { title: job.title, other: clash.title, date: clash.date, userType });
});
