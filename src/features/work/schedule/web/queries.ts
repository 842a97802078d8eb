import { apiFor } from '@/platform/web/api/client';
import { type Query, query } from '@/platform/web/api/query';
import type { Booking, Schedule, scheduleContract, VisitList, VisitTime } from '../domain/contract';

export const scheduleApi = apiFor<typeof scheduleContract>('schedule');

export const feedQuery = query(['schedule', 'feed'], () => scheduleApi.feed());

export function scheduleQuery(month?: string): Query<Schedule> {
  return query(['schedule', 'get', month], () => scheduleApi.get({ month }));
}

export function visitsQuery(id: string): Query<VisitList> {
  return query(['schedule', 'visits', id], () => scheduleApi.visits({ id }));
}

export function jobClashesQuery(jobId: string): Query<Booking[]> {
  return query(['schedule', 'jobClashes', jobId], async () => (await scheduleApi.jobClashes({ jobId })).items);
}

/** Finds none until the time is whole. */
export function visitClashesQuery(id: string, time?: VisitTime): Query<Booking[]> {
  return query(['schedule', 'visitClashes', id, time], async () =>
    time ? (await scheduleApi.visitClashes({ ...time, id })).items : [],
  );
}
