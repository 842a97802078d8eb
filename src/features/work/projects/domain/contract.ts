import { z } from 'zod';
import { JOB_STATUSES } from '@/features/hiring/jobs/domain/choices';
import { route } from '@/platform/shared/route';
import { byId, cents, day, done, id, optionalText, pageOf, pageQuery, requiredText } from '@/platform/shared/schemas';

const spending = z.object({ committedCents: z.number(), paidCents: z.number() });
export type Spending = z.output<typeof spending>;

const task = z.object({
  id: z.string(),
  title: z.string(),
  dueOn: z.string().nullable(),
  isDone: z.boolean(),
  isOverdue: z.boolean(),
});
export type Task = z.output<typeof task>;

const projectJob = spending.extend({
  id: z.string(),
  title: z.string(),
  status: z.enum(JOB_STATUSES),
  /** What was spent on a deleted job still counts. */
  isDeleted: z.boolean(),
});
export type ProjectJob = z.output<typeof projectJob>;

const project = spending.extend({
  id: z.string(),
  name: z.string(),
  notes: z.string().nullable(),
  budgetCents: z.number(),
  jobs: z.array(projectJob),
  /** By date, with undated ones last. */
  tasks: z.array(task),
});
export type Project = z.output<typeof project>;

export const projectInput = z.object({ name: requiredText(120), budgetCents: cents, notes: optionalText(4000) });
export type ProjectInput = z.output<typeof projectInput>;

export const taskInput = z.object({ title: requiredText(200), dueOn: day.nullish() });
export type TaskInput = z.output<typeof taskInput>;

const taskChanges = taskInput.extend({ isDone: z.boolean() }).partial();
export type TaskChanges = z.output<typeof taskChanges>;

const byJob = z.object({ id, jobId: id });
const byTask = z.object({ id, taskId: id });

const READ = { access: 'signed-in', roles: ['homeowner', 'contractor'] } as const;
const WRITE = { ...READ, access: 'member' } as const;

export const projectsContract = {
  list: route('GET /me/projects', 'Your projects, newest first', READ).input(pageQuery).output(pageOf(project)),
  add: route('POST /me/projects', 'Start a project', WRITE).input(projectInput).output(project),
  get: route('GET /projects/{id}', 'One of your projects', READ).input(byId).output(project),
  edit: route('PUT /projects/{id}', "Change a project's name, budget or notes", WRITE)
    .input(projectInput.extend({ id }))
    .output(project),
  delete: route('DELETE /projects/{id}', 'Delete a project and its tasks. Its jobs stay', WRITE)
    .input(byId)
    .output(done),
  addJob: route('PUT /projects/{id}/jobs/{jobId}', 'Put a job in this project, and take it out of any other', WRITE)
    .input(byJob)
    .output(done),
  removeJob: route('DELETE /projects/{id}/jobs/{jobId}', 'Take a job out of a project', WRITE)
    .input(byJob)
    .output(done),
  addTask: route('POST /projects/{id}/tasks', 'Add a task', WRITE).input(taskInput.extend({ id })).output(project),
  editTask: route('PATCH /projects/{id}/tasks/{taskId}', 'Change a task, or tick it off', WRITE)
    .input(taskChanges.extend(byTask.shape))
    .output(done),
  deleteTask: route('DELETE /projects/{id}/tasks/{taskId}', 'Delete a task', WRITE).input(byTask).output(done),
};
