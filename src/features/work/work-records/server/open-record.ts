import { hired, linkWorkRecord } from '@/features/hiring/applications/server';
import { lastWorkDay } from '@/features/hiring/jobs/domain/work-days';
import { connect } from '@/features/people/profiles/server';
import { theRow } from '@/platform/server/database/database';
import { firstDayOf } from '../domain/deadlines';
import { workRecords } from './tables';

export const openRecord = hired.listener(async (scope, { application, job, rate }) => {
  const { title, description, category, when, payDay, payMethod, address, postalCode, city, state, timeZone } = job;
  const terms = {
    title,
    description,
    category,
    when,
    rate,
    payDay,
    payMethod,
    address,
    postalCode,
    city,
    state,
    timeZone,
  };
  const first = firstDayOf(terms);
  const record = theRow(
    await scope.db
      .insert(workRecords)
      .values({
        jobId: job.id,
        applicationId: application.id,
        hirerId: job.posterId,
        workerId: application.applicantId,
        terms,
        ...(when.type === 'dated' && {
          firstDay: when.date,
          lastDay: lastWorkDay(when),
          startsAt: when.time ? first?.startsAt : null,
        }),
        dueAt: first?.askAt,
        createdAt: scope.now,
      })
      .returning(),
  );
  await connect(scope, record.id, record.hirerId, record.workerId);
  await linkWorkRecord(scope, application.id, record.id);
});
