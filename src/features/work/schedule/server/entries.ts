import { and, between, eq, gt, gte, inArray, lte, or } from 'drizzle-orm';
import { users } from '@/features/account/accounts/server/tables';
import { type RecordRow, workDays, workRecords } from '@/features/work/work-records/server/tables';
import type { Scope } from '@/platform/server/context';
import { type DayRange, eachDay } from '@/platform/shared/days';
import { dayIn, endOfDayIn, momentIn } from '@/platform/shared/wall-clock';
import type { Entry } from '../domain/contract';
import { type Slot, WORK_DAY_MINUTES } from '../domain/rules';
import { visits } from './tables';
import { involves, otherSideOf, visitSlot, visitsWhere } from './visit-rows';

export type Booked = Slot & Omit<Entry, keyof Slot | 'clashesWith'>;

export function workSlot(jobId: string, timeZone: string, date: string, time: string | null): Slot {
  const startsAt = momentIn(timeZone, date, time ?? undefined);
  const endsAt = time ? new Date(startsAt.getTime() + WORK_DAY_MINUTES * 60_000) : endOfDayIn(timeZone, date);
  return { kind: 'work', jobId, startsAt, endsAt, takesTheirTime: true };
}

function placeOf(site: { address: string | null; city: string; state: string }, showsAddress: boolean): string {
  return [showsAddress && site.address, site.city, site.state].filter(Boolean).join(', ');
}

async function namesOf({ db }: Scope, ids: string[]): Promise<(id: string) => string> {
  const rows = await db.select({ id: users.id, name: users.name }).from(users).where(inArray(users.id, ids));
  const names = new Map(rows.map(({ id, name }) => [id, name]));
  return (id) => names.get(id) ?? '';
}

/** A cancelled record has none left, and one that was finished early gives the rest back. */
function agreedDays({ status, firstDay, lastDay, endedAt, terms }: RecordRow, { from, to }: DayRange): string[] {
  if (status === 'cancelled' || !firstDay || !lastDay) return [];
  const [last = to] = [lastDay, to, endedAt ? dayIn(terms.timeZone, endedAt) : to].toSorted();
  return eachDay(firstDay > from ? firstDay : from, last);
}

/** The days that were agreed, and any others with confirmed hours, which are all that an undated job has. */
async function workOf(scope: Scope, userId: string, range: DayRange): Promise<Booked[]> {
  const { db } = scope;
  const isParty = or(eq(workRecords.hirerId, userId), eq(workRecords.workerId, userId));
  const worked = await db
    .select({ recordId: workDays.recordId, day: workDays.day })
    .from(workDays)
    .innerJoin(workRecords, eq(workRecords.id, workDays.recordId))
    .where(and(isParty, gt(workDays.minutes, 0), between(workDays.day, range.from, range.to)));
  const isDated = and(lte(workRecords.firstDay, range.to), gte(workRecords.lastDay, range.from));
  const wasWorked = inArray(workRecords.id, [...new Set(worked.map(({ recordId }) => recordId))]);
  const records = await db
    .select()
    .from(workRecords)
    .where(and(isParty, or(isDated, wasWorked)))
    .orderBy(workRecords.createdAt, workRecords.id);
  const otherSide = ({ hirerId, workerId }: RecordRow): string => (hirerId === userId ? workerId : hirerId);
  const nameOf = await namesOf(scope, records.map(otherSide));

  // A crew that starts together is one entry.
  const entries = new Map<string, Booked>();
  for (const record of records) {
    const { id: recordId, jobId, applicationId, terms, status } = record;
    const { title, timeZone, when } = terms;
    const agreed = new Set(agreedDays(record, range));
    const logged = worked.filter((one) => one.recordId === recordId).map(({ day }) => day);
    for (const date of new Set([...agreed, ...logged])) {
      const time = (agreed.has(date) && when.type === 'dated' && when.time) || null;
      const id = `${jobId}-${date}-${time?.replace(':', '') ?? 'day'}`;
      const entry = entries.get(id) ?? {
        ...workSlot(jobId, timeZone, date, time),
        ...{ id, title, date, time, timeZone, people: [], isTentative: false },
        place: placeOf(terms, status !== 'cancelled'),
        takesTheirTime: record.workerId === userId && status === 'active' && agreed.has(date),
      };
      entries.set(id, {
        ...entry,
        people: [...entry.people, { name: nameOf(otherSide(record)), applicationId, recordId }],
      });
    }
  }
  return [...entries.values()];
}

async function visitsOf(scope: Scope, userId: string, { from, to }: DayRange): Promise<Booked[]> {
  const rows = await visitsWhere(scope, and(involves(userId), between(visits.date, from, to)));
  const nameOf = await namesOf(
    scope,
    rows.map((visit) => otherSideOf(visit, userId)),
  );
  return rows
    .filter(({ stands, status, startsAt }) => stands && (status === 'accepted' || startsAt > scope.now))
    .map((visit) => {
      const { id, job, date, time, timeZone, applicationId } = visit;
      return {
        ...visitSlot(job.id, visit),
        ...{ id, title: job.title, date, time, timeZone },
        place: placeOf(job, visit.isHired || job.posterId === userId),
        people: [{ name: nameOf(otherSideOf(visit, userId)), applicationId, recordId: null }],
        isTentative: visit.status === 'proposed',
      };
    });
}

/** By day at the site, then by start. */
export async function entriesOf(scope: Scope, userId: string, range: DayRange): Promise<Booked[]> {
  const entries = [...(await workOf(scope, userId, range)), ...(await visitsOf(scope, userId, range))];
  return entries.toSorted((a, b) => a.date.localeCompare(b.date) || a.startsAt.getTime() - b.startsAt.getTime());
}
