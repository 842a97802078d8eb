import { clsx } from 'clsx';
import { Pencil, Plus, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { formatDay } from '@/platform/shared/dates';
import { TextField } from '@/platform/web/forms/fields';
import { Form } from '@/platform/web/forms/form';
import { useAppForm } from '@/platform/web/forms/use-app-form';
import { useLanguage, useText } from '@/platform/web/language';
import { Badge } from '@/platform/web/ui/badge';
import { Button, IconButton } from '@/platform/web/ui/button';
import { ConfirmButton } from '@/platform/web/ui/confirm-button';
import { Dialog } from '@/platform/web/ui/dialog';
import { Section } from '@/platform/web/ui/page';
import { type Project, type Task, taskInput } from '../domain/contract';
import { projectsText } from '../locales';
import { projectsApi } from './queries';
import { SavedTick } from './saved-tick';

export function ProjectTasks({
  project: { id, tasks },
  mayChange,
}: {
  project: Project;
  mayChange: boolean;
}): ReactNode {
  const t = useText(projectsText).tasks;
  const language = useLanguage();
  const [editing, setEditing] = useState<{ task?: Task }>();
  const add = (
    <Button variant="secondary" icon={Plus} onClick={() => setEditing({})}>
      {t.add}
    </Button>
  );
  return (
    <Section title={t.title} actions={mayChange && add}>
      {tasks.length === 0 && <p className="text-muted">{t.none}</p>}
      <ul className="divide-y divide-line empty:hidden">
        {tasks.map((task) => (
          <li key={task.id} className="flex items-center gap-1">
            <SavedTick
              isTicked={task.isDone}
              isDisabled={!mayChange}
              save={(isDone) => projectsApi.editTask({ id, taskId: task.id, isDone })}
            >
              <span className={clsx('block', task.isDone ? 'text-muted line-through' : 'font-medium')}>
                {task.title}
              </span>
              {task.dueOn && <span className="mr-2 text-sm text-muted">{formatDay(task.dueOn, language)}</span>}
              {task.isOverdue && <Badge tone="warning">{t.overdue}</Badge>}
            </SavedTick>
            {mayChange && (
              <IconButton
                icon={Pencil}
                label={t.edit(task.title)}
                className="-mr-2 text-muted"
                onClick={() => setEditing({ task })}
              />
            )}
          </li>
        ))}
      </ul>
      {editing && <TaskDialog id={id} task={editing.task} onClose={() => setEditing(undefined)} />}
    </Section>
  );
}

function TaskDialog({ id, task, onClose }: { id: string; task?: Task; onClose(): void }): ReactNode {
  const t = useText(projectsText);
  const form = useAppForm({
    defaultValues: { title: task?.title ?? '', dueOn: task?.dueOn ?? '' },
    schema: taskInput,
    toInput: ({ title, dueOn }) => ({ title, dueOn: dueOn || null }),
    submit: (input, call): Promise<unknown> =>
      task ? projectsApi.editTask({ ...input, id, taskId: task.id }) : projectsApi.addTask({ ...input, id }, call),
    onSuccess: onClose,
  });
  return (
    <Dialog title={task ? t.tasks.editTitle : t.tasks.add} onClose={onClose}>
      <Form form={form} submitLabel={t.save}>
        <TextField name="title" label={t.tasks.what} autoComplete="off" />
        <TextField name="dueOn" type="date" label={t.tasks.dueOn} isOptional />
        {task && (
          <ConfirmButton
            text={{ label: t.delete, title: t.deleteTitle(task.title) }}
            icon={Trash2}
            isDangerous
            perform={() => projectsApi.deleteTask({ id, taskId: task.id })}
            onSuccess={onClose}
          />
        )}
      </Form>
    </Dialog>
  );
}
