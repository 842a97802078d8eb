import { and, eq } from 'drizzle-orm';
import { alias } from 'drizzle-orm/pg-core';
import { lockPeople } from '@/features/account/accounts/server';
import { users } from '@/features/account/accounts/server/tables';
import { notify } from '@/features/account/notifications/server';
import type { RemovedContent } from '@/features/account/safety/server';
import { closeReports, reportableOf } from '@/features/account/safety/server';
import { reports } from '@/features/account/safety/server/tables';
import type { Context, Scope } from '@/platform/server/context';
import { pagingBy } from '@/platform/server/database/paging';
import { authorize } from '@/platform/shared/errors';
import { phrase } from '@/platform/shared/language';
import type { Page } from '@/platform/shared/schemas';
import type { Decision, ReportQuery } from '../domain/contract';
import type { Report } from '../domain/shapes';
import { adminText } from '../locales';
import { toAccount } from './account-rows';
import { logAction } from './action-log';
import { contentRemoved, reportDecided } from './notices';
import { missing, refused } from './refusals';

const reporters = alias(users, 'reporters');

export async function listReports({ db }: Scope, query: ReportQuery): Promise<Page<Report>> {
  const paging = pagingBy(reports, query, query.status === 'open' ? 'oldest' : 'newest');
  const rows = await db
    .select({ id: reports.id, createdAt: reports.createdAt, report: reports, author: users, reporter: reporters })
    .from(reports)
    .innerJoin(users, eq(users.id, reports.authorId))
    .leftJoin(reporters, eq(reporters.id, reports.reporterId))
    .where(and(eq(reports.status, query.status), paging.after))
    .orderBy(...paging.order)
    .limit(paging.limit);
  return paging.page(rows, ({ report, author, reporter }) => ({
    ...report,
    author: toAccount(author),
    reporter: reporter && toAccount(reporter),
    createdAt: report.createdAt.toISOString(),
  }));
}

export async function decideReport(context: Context, { id, outcome }: Decision): Promise<void> {
  const { db, actor } = context;
  const [report] = await db.select().from(reports).where(eq(reports.id, id));
  if (!report) throw missing('report');
  const { authorId, subjectType, subjectId } = report;
  const reportable = reportableOf(context, subjectType);
  authorize(
    authorId !== actor.id,
    phrase(adminText, (t) => t.refusals['own-report']),
  );
  // Two admins can hold different reports of the same thing, and the author is what those have in common.
  await lockPeople(context, authorId, ...((await reportable.alsoChanges?.(context, subjectId)) ?? []));

  const status = outcome === 'dismiss' ? 'dismissed' : 'upheld';
  if (!(await closeAndTell(context, { id }, status))) throw refused('already-decided');
  if (outcome !== 'remove') return logAction(context, `report-${status}`, authorId, { subjectType });
  await reportable.remove(context, subjectId);
  await noteRemoval(context, { adminId: actor.id, authorId, subjectType, subjectId });
}

/** Also for what an admin deletes outside the console. */
export async function noteRemoval(scope: Scope, removed: RemovedContent): Promise<void> {
  const { adminId, authorId, subjectType, subjectId } = removed;
  await closeAndTell(scope, { subjectType, subjectId }, 'upheld');
  await notify(scope, authorId, contentRemoved, { subjectType });
  await logAction({ ...scope, actor: { id: adminId } }, 'content-removed', authorId, { subjectType });
}

/** Says whether any was still open. */
async function closeAndTell(...[scope, which, status]: Parameters<typeof closeReports>): Promise<boolean> {
  const reporterIds = await closeReports(scope, which, status);
  await notify(
    scope,
    reporterIds.filter((id) => id !== null),
    reportDecided,
    { status },
  );
  return reporterIds.length > 0;
}
