import { useNavigate } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { formatAmount } from '@/platform/shared/money';
import { MoneyField, TextArea, TextField } from '@/platform/web/forms/fields';
import { Form } from '@/platform/web/forms/form';
import { useAppForm } from '@/platform/web/forms/use-app-form';
import { useText } from '@/platform/web/language';
import { Dialog } from '@/platform/web/ui/dialog';
import { type Project, projectInput } from '../domain/contract';
import { projectsText } from '../locales';
import { projectsApi } from './queries';

/** Starts a project, or edits the one given. */
export function ProjectDialog({ project, onClose }: { project?: Project; onClose(): void }): ReactNode {
  const t = useText(projectsText);
  const navigate = useNavigate();
  const form = useAppForm({
    defaultValues: {
      name: project?.name ?? '',
      budgetCents: project ? formatAmount(project.budgetCents) : '',
      notes: project?.notes ?? '',
    },
    schema: projectInput,
    toInput: (values, read) => ({ ...values, budgetCents: read.cents('budgetCents', values.budgetCents) }),
    submit: (input, call) => (project ? projectsApi.edit({ ...input, id: project.id }) : projectsApi.add(input, call)),
    onSuccess: ({ id }) => (project ? onClose() : navigate({ to: '/projects/$id', params: { id } })),
  });
  return (
    <Dialog title={project ? t.edit : t.add} onClose={onClose}>
      <Form form={form} submitLabel={t.save}>
        <TextField name="name" label={t.fields.name} autoComplete="off" />
        <MoneyField name="budgetCents" label={t.fields.budget} />
        <TextArea name="notes" label={t.fields.notes} rows={3} isOptional />
      </Form>
    </Dialog>
  );
}
