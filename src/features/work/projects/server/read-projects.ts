import { and, eq, inArray } from 'drizzle-orm';
import { todayOf } from '@/features/account/accounts/server';
import { statusAt } from '@/features/hiring/jobs/domain/policy';
import { jobs } from '@/features/hiring/jobs/server/tables';
import { costOfHires } from '@/features/work/work-records/server';
import type { Context } from '@/platform/server/context';
import { pagingBy } from '@/platform/server/database/paging';
import type { Page, PageQuery } from '@/platform/shared/schemas';
import type { Project, Spending } from '../domain/contract';
import { missing } from './refusals';
import { type ProjectRow, projectJobs, projects, projectTasks } from './tables';

function totalOf(parts: Spending[]): Spending {
  const sum = (field: keyof Spending): number => parts.reduce((total, part) => total + part[field], 0);
  return { committedCents: sum('committedCents'), paidCents: sum('paidCents') };
}

async function presenterOf(context: Context, rows: ProjectRow[]): Promise<(row: ProjectRow) => Project> {
  const { db, actor, now } = context;
  const ids = rows.map(({ id }) => id);
  const today = await todayOf(context, actor.id);
  const { id, title, status, expiresAt, deletedAt } = jobs;
  const grouped = await db
    .select({ projectId: projectJobs.projectId, id, title, status, expiresAt, deletedAt })
    .from(projectJobs)
    .innerJoin(jobs, eq(jobs.id, projectJobs.jobId))
    .where(inArray(projectJobs.projectId, ids))
    .orderBy(jobs.createdAt, jobs.id);
  const hires = await costOfHires(
    context,
    grouped.map((job) => job.id),
  );
  const tasks = await db
    .select()
    .from(projectTasks)
    .where(inArray(projectTasks.projectId, ids))
    .orderBy(projectTasks.dueOn, projectTasks.id);

  return (row) => {
    const isOwn = ({ projectId }: { projectId: string }): boolean => projectId === row.id;
    const ownJobs = grouped.filter(isOwn).map((job) => ({
      ...job,
      ...totalOf(hires.filter(({ jobId }) => jobId === job.id)),
      status: statusAt(job, now),
      isDeleted: job.deletedAt !== null,
    }));
    return {
      ...row,
      ...totalOf(ownJobs),
      jobs: ownJobs,
      tasks: tasks.filter(isOwn).map((task) => ({ ...task, isOverdue: !task.isDone && (task.dueOn ?? today) < today })),
    };
  };
}

export async function findProject({ db, actor }: Context, id: string): Promise<ProjectRow> {
  const [row] = await db
    .select()
    .from(projects)
    .where(and(eq(projects.id, id), eq(projects.ownerId, actor.id)));
  if (!row) throw missing('project');
  return row;
}

export async function getProject(context: Context, id: string): Promise<Project> {
  const row = await findProject(context, id);
  return (await presenterOf(context, [row]))(row);
}

export async function listProjects(context: Context, query: PageQuery): Promise<Page<Project>> {
  const paging = pagingBy(projects, query);
  const rows = await context.db
    .select()
    .from(projects)
    .where(and(eq(projects.ownerId, context.actor.id), paging.after))
    .orderBy(...paging.order)
    .limit(paging.limit);
  return paging.page(rows, await presenterOf(context, rows));
}
