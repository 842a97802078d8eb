import { and, eq } from 'drizzle-orm';
import type { Notice } from '@/features/account/notifications/server';
import { defineNotice } from '@/features/account/notifications/server';
import { formatDay } from '@/platform/shared/dates';
import { projectsText } from '../locales';
import { projectTasks } from './tables';

export const taskDue = defineNotice<{ id: string; projectId: string; name: string; title: string; dueOn: string }>({
  kind: 'task-due',
  topic: 'deadlineReminders',
  link: ({ projectId }) => `/projects/${projectId}`,
  message: ({ title, name, dueOn }, language) =>
    projectsText[language].tasks.notice(title, name, formatDay(dueOn, language)),
  isStillNews: async ({ db }, { id }) =>
    (await db.$count(projectTasks, and(eq(projectTasks.id, id), eq(projectTasks.isDone, false)))) > 0,
});

export const projectNotices: Notice[] = [taskDue];
