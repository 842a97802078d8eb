import { and, eq } from 'drizzle-orm';
import { ENDED } from '@/features/hiring/applications/domain/moves';
import { getApplication } from '@/features/hiring/applications/server';
import { findJob } from '@/features/hiring/jobs/server';
import type { Context } from '@/platform/server/context';
import { momentIn } from '@/platform/shared/wall-clock';
import type { Booking, Visit, VisitList, VisitTime } from '../domain/contract';
import { OPEN_STATUSES, visitAbilities } from '../domain/rules';
import { clashesOf, entriesAround } from './read-schedule';
import { missing } from './refusals';
import { visits } from './tables';
import { involves, type SiteVisit, visitSlot, visitsWhere } from './visit-rows';

export async function findVisit(context: Context, id: string): Promise<SiteVisit> {
  const [visit] = await visitsWhere(context, and(eq(visits.id, id), involves(context.actor.id)));
  if (!visit) throw missing('visit');
  return OPEN_STATUSES.includes(visit.status) && !visit.stands ? { ...visit, status: 'cancelled' } : visit;
}

export async function getVisit(context: Context, id: string): Promise<Visit> {
  const { actor, now } = context;
  const visit = await findVisit(context, id);
  const { date, status, stands, startsAt, job } = visit;
  const isAhead = stands && startsAt > now;
  const around = isAhead ? await entriesAround(context, actor.id, { from: date, to: date }) : [];
  return {
    ...visit,
    status: status === 'proposed' && !isAhead ? 'unanswered' : status,
    clashesWith: clashesOf(context, { ...visitSlot(job.id, visit), id }, around),
    can: visitAbilities(visit, actor.id, now),
  };
}

export async function listVisits(context: Context, applicationId: string): Promise<VisitList> {
  const { status, job } = await getApplication(context, applicationId);
  const items: Visit[] = [];
  for (const { id } of (await visitsWhere(context, eq(visits.applicationId, applicationId))).toReversed()) {
    items.push(await getVisit(context, id));
  }
  return { items, nextCursor: null, isOpen: !ENDED.includes(status) && !job.isDeleted };
}

export async function clashesAt(context: Context, id: string, { date, time, minutes }: VisitTime): Promise<Booking[]> {
  const job = await findJob(context, (await getApplication(context, id)).jobId);
  const slot = visitSlot(job.id, { startsAt: momentIn(job.timeZone, date, time), minutes });
  return clashesOf(context, slot, await entriesAround(context, context.actor.id, { from: date, to: date }));
}
