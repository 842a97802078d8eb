import type { Context } from '@/platform/server/context';
import { theRow } from '@/platform/server/database/database';
import { invalidInput, notFound, refusal } from '@/platform/shared/errors';
import { phrase } from '@/platform/shared/language';
import type { ReportInput, ReportSubject } from '../domain/contract';
import { safetyText } from '../locales';
import { blockPerson } from './blocks';
import { isOpenReport, reports } from './tables';

/** Finds one kind of thing by its id, if the reporter can have seen it. */
export type Reportable = (
  context: Context,
  id: string,
) => Promise<{ authorId: string; evidence: string; link: string } | undefined>;

export type Reportables = Record<ReportSubject, Reportable>;

export async function fileReport(context: Context, reportables: Reportables, input: ReportInput): Promise<string> {
  const { db, actor, now } = context;
  const { subjectType, subjectId, reason, details = null } = input;
  if (reason === 'other' && !details) throw invalidInput({ details: phrase(safetyText, (t) => t.problems.details) });
  const subject = await reportables[subjectType](context, subjectId);
  if (!subject) throw notFound();
  if (subject.authorId === actor.id) {
    throw refusal(
      'oneself',
      phrase(safetyText, (t) => t.problems.reportOneself),
    );
  }

  // Reporting again corrects the open report, so one person cannot flood the queue. The first evidence stays.
  const report = theRow(
    await db
      .insert(reports)
      .values({ ...subject, reporterId: actor.id, subjectType, subjectId, reason, details, createdAt: now })
      .onConflictDoUpdate({
        target: [reports.reporterId, reports.subjectType, reports.subjectId],
        targetWhere: isOpenReport,
        set: { reason, details: details ?? undefined },
      })
      .returning({ id: reports.id }),
  );
  if (input.blocks) await blockPerson(context, subject.authorId);
  return report.id;
}
