import { and, eq, ne } from 'drizzle-orm';
import { lockUser } from '@/features/account/accounts/server';
import type { User } from '@/features/account/accounts/server/tables';
import { requireEntitlement } from '@/features/account/billing/server';
import { lockOwnJob } from '@/features/hiring/jobs/server';
import type { Context } from '@/platform/server/context';
import { theRow } from '@/platform/server/database/database';
import type { ProjectInput } from '../domain/contract';
import { MAX_JOBS } from '../domain/rules';
import { findProject } from './read-projects';
import { refused } from './refusals';
import { projectJobs, projects } from './tables';

/** Holds the owner's lock, so that a project cannot be deleted in one tab while another adds to it. */
export async function takeTurnOn(context: Context, id: string): Promise<User> {
  const owner = await lockUser(context, context.actor.id);
  await findProject(context, id);
  requireEntitlement(context, 'project-management');
  return owner;
}

export async function addProject(context: Context, input: ProjectInput): Promise<string> {
  requireEntitlement(context, 'project-management');
  const values = { ...input, ownerId: context.actor.id, createdAt: context.now };
  return theRow(await context.db.insert(projects).values(values).returning()).id;
}

export async function editProject(context: Context, id: string, input: ProjectInput): Promise<void> {
  await takeTurnOn(context, id);
  await context.db.update(projects).set(input).where(eq(projects.id, id));
}

/** Needs no plan: anyone can get rid of their own data. */
export async function deleteProject(context: Context, id: string): Promise<void> {
  await lockUser(context, context.actor.id);
  await findProject(context, id);
  await context.db.delete(projects).where(eq(projects.id, id));
}

export async function addJob(context: Context, projectId: string, jobId: string): Promise<void> {
  const { db } = context;
  await takeTurnOn(context, projectId);
  await lockOwnJob(context, jobId);
  if (
    (await db.$count(projectJobs, and(eq(projectJobs.projectId, projectId), ne(projectJobs.jobId, jobId)))) >= MAX_JOBS
  ) {
    throw refused('project-is-full', 'jobs');
  }
  await db
    .insert(projectJobs)
    .values({ projectId, jobId })
    .onConflictDoUpdate({ target: projectJobs.jobId, set: { projectId } });
}

export async function removeJob(context: Context, projectId: string, jobId: string): Promise<void> {
  await takeTurnOn(context, projectId);
  await context.db.delete(projectJobs).where(and(eq(projectJobs.projectId, projectId), eq(projectJobs.jobId, jobId)));
}
