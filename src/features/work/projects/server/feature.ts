import { ownedBy, rowsNaming, rowsUnder } from '@/features/account/accounts/server';
import type { Feature } from '@/platform/server/feature';
import { routesFor } from '@/platform/server/http/routes';
import { HOURLY } from '@/platform/server/queue/tasks';
import { ok } from '@/platform/shared/schemas';
import { projectsContract } from '../domain/contract';
import { PROJECTS } from '../domain/name';
import { addJob, addProject, deleteProject, editProject, removeJob } from './change-projects';
import { projectNotices } from './notices';
import { getProject, listProjects } from './read-projects';
import { projectJobs, projects, projectTasks } from './tables';
import { addTask, deleteTask, editTask, remindOfTasks } from './tasks';

const routes = routesFor(projectsContract);

export const projectsFeature: Feature = {
  name: PROJECTS,
  personalData: [
    ownedBy(projects.ownerId),
    { table: projectJobs, exported: rowsUnder(projectJobs.projectId, projects.id, rowsNaming(projects.ownerId)) },
    { table: projectTasks, exported: rowsUnder(projectTasks.projectId, projects.id, rowsNaming(projects.ownerId)) },
  ],
  notices: projectNotices,
  sweeps: [{ name: 'remind-of-tasks', cron: HOURLY, run: remindOfTasks }],
  routes: routes.router({
    list: routes.list.handler(({ context, input }) => listProjects(context, input)),
    add: routes.add.handler(async ({ context, input }) => getProject(context, await addProject(context, input))),
    get: routes.get.handler(({ context, input }) => getProject(context, input.id)),
    edit: routes.edit.handler(async ({ context, input: { id, ...project } }) => {
      await editProject(context, id, project);
      return getProject(context, id);
    }),
    delete: routes.delete.handler(({ context, input }) => deleteProject(context, input.id).then(ok)),
    addJob: routes.addJob.handler(({ context, input }) => addJob(context, input.id, input.jobId).then(ok)),
    removeJob: routes.removeJob.handler(({ context, input }) => removeJob(context, input.id, input.jobId).then(ok)),
    addTask: routes.addTask.handler(async ({ context, input: { id, ...task } }) => {
      await addTask(context, id, task);
      return getProject(context, id);
    }),
    editTask: routes.editTask.handler(({ context, input: { id, taskId, ...changes } }) =>
      editTask(context, id, taskId, changes).then(ok),
    ),
    deleteTask: routes.deleteTask.handler(({ context, input }) => deleteTask(context, input.id, input.taskId).then(ok)),
  }),
};
