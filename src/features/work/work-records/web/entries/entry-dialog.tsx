import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useMe } from '@/features/account/accounts/web';
import { Checkbox } from '@/platform/web/forms/choices';
import { TextField } from '@/platform/web/forms/fields';
import { Form } from '@/platform/web/forms/form';
import { useAppForm } from '@/platform/web/forms/use-app-form';
import { useText } from '@/platform/web/language';
import { Dialog } from '@/platform/web/ui/dialog';
import { entryInput } from '../../domain/entry';
import { counterpartOf } from '../../domain/record';
import { workRecordsText } from '../../locales';
import { recordQuery, workRecordsApi } from '../queries';
import { ChangeFields, DayFields, HoursField, PaymentFields } from './entry-fields';
import { type EntryTask, startingValues, toEntryInput } from './entry-values';

export function EntryDialog({ onClose, ...task }: EntryTask & { onClose(): void }): ReactNode {
  const t = useText(workRecordsText).form;
  const { record, type, mistaken } = task;
  const { name } = counterpartOf(record);
  // The page may have been open since yesterday, and "Today" has to be the site's today.
  useQuery({ ...recordQuery(record.id), staleTime: 0 });
  const form = useAppForm({
    defaultValues: startingValues(task),
    schema: entryInput,
    toInput: (values, read) => toEntryInput(task, values, read),
    draft: `${useMe().id}:entry:${record.id}:${mistaken?.id ?? type}`,
    submit: workRecordsApi.addEntry,
    done: t.saved(name),
    onSuccess: onClose,
  });
  return (
    <Dialog title={mistaken ? t.correctTitle : t.titles[type]} description={t.lead(name)} onClose={onClose}>
      <Form form={form} submitLabel={t.save}>
        {type === 'change' ? (
          <ChangeFields record={record} />
        ) : (
          <>
            {!form.fields.watch('isStruck') && (
              <>
                {type === 'hours' ? <HoursField {...task} /> : <PaymentFields />}
                <DayFields {...task} />
              </>
            )}
            {mistaken && <Checkbox name="isStruck" label={t.strike} />}
            <TextField name="note" label={t.note} autoComplete="off" isOptional />
          </>
        )}
      </Form>
    </Dialog>
  );
}
