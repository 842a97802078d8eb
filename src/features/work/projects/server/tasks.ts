import { and, eq, lte, type SQL } from 'drizzle-orm';
import type { User } from '@/features/account/accounts/server/tables';
import { notify } from '@/features/account/notifications/server';
import type { Context, Scope } from '@/platform/server/context';
import { eachDueRow } from '@/platform/server/queue/tasks';
import { momentIn } from '@/platform/shared/wall-clock';
import type { TaskChanges, TaskInput } from '../domain/contract';
import { MAX_TASKS, REMINDER_TIME } from '../domain/rules';
import { takeTurnOn } from './change-projects';
import { taskDue } from './notices';
import { missing, refused } from './refusals';
import { projects, projectTasks } from './tables';

const isTask = (projectId: string, id: string): SQL | undefined =>
  and(eq(projectTasks.projectId, projectId), eq(projectTasks.id, id));

/** Someone who has just written down a task for today needs no reminder of it. */
function reminderFor({ now }: Scope, { timeZone }: User, dueOn?: string | null): Date | null {
  const morning = dueOn ? momentIn(timeZone ?? 'UTC', dueOn, REMINDER_TIME) : null;
  return morning && morning > now ? morning : null;
}

export async function addTask(context: Context, projectId: string, task: TaskInput): Promise<void> {
  const { db } = context;
  const owner = await takeTurnOn(context, projectId);
  if ((await db.$count(projectTasks, eq(projectTasks.projectId, projectId))) >= MAX_TASKS) {
    throw refused('project-is-full', 'tasks');
  }
  await db.insert(projectTasks).values({ ...task, projectId, remindAt: reminderFor(context, owner, task.dueOn) });
}

export async function editTask(context: Context, projectId: string, id: string, changes: TaskChanges): Promise<void> {
  const owner = await takeTurnOn(context, projectId);
  const remindAt = changes.dueOn === undefined ? projectTasks.remindAt : reminderFor(context, owner, changes.dueOn);
  const { rowCount } = await context.db
    .update(projectTasks)
    .set({ ...changes, remindAt })
    .where(isTask(projectId, id));
  if (!rowCount) throw missing('task');
}

export async function deleteTask(context: Context, projectId: string, id: string): Promise<void> {
  await takeTurnOn(context, projectId);
  await context.db.delete(projectTasks).where(isTask(projectId, id));
}

export function remindOfTasks(outer: Scope): Promise<void> {
  return eachDueRow(outer, projectTasks, lte(projectTasks.remindAt, outer.now), async (scope, isThisTask) => {
    const { id, projectId, title, dueOn, isDone } = projectTasks;
    const due = await scope.db
      .update(projectTasks)
      .set({ remindAt: null })
      .from(projects)
      .where(and(eq(projects.id, projectId), isThisTask))
      .returning({ id, projectId, title, dueOn, isDone, name: projects.name, ownerId: projects.ownerId });
    for (const { ownerId, isDone, dueOn, ...task } of due) {
      if (!isDone && dueOn) await notify(scope, ownerId, taskDue, { ...task, dueOn });
    }
  });
}
