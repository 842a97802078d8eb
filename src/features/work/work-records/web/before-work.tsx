import { CalendarCheck, CalendarClock, Check, MapPinOff } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useMe } from '@/features/account/accounts/web';
import { formatWhen } from '@/features/hiring/jobs/domain/format';
import { jobsText } from '@/features/hiring/jobs/locales';
import { useAction } from '@/platform/web/api/use-action';
import { TextField } from '@/platform/web/forms/fields';
import { Form } from '@/platform/web/forms/form';
import { useAppForm } from '@/platform/web/forms/use-app-form';
import { useLanguage, useText } from '@/platform/web/language';
import { Button } from '@/platform/web/ui/button';
import { Callout } from '@/platform/web/ui/callout';
import { Dialog } from '@/platform/web/ui/dialog';
import { addressInput } from '../domain/contract';
import type { WorkRecord } from '../domain/record';
import { workRecordsText } from '../locales';
import { entryFormText } from '../locales/form';
import { CancelDialog } from './ending';
import { workRecordsApi } from './queries';

export function Attendance({ record }: { record: WorkRecord }): ReactNode {
  const t = useText(workRecordsText).attendance;
  const { id, attendance, party, worker, currentTerms: terms } = record;
  const when = formatWhen(terms.when, useLanguage());
  const [isCancelling, setCancelling] = useState(false);
  const confirm = useAction((_, call) => workRecordsApi.confirmAttendance({ id }, call));

  if (!attendance) return null;
  if (attendance === 'confirmed') {
    const title = party === 'worker' ? t.youConfirmed : t.confirmed(worker.name);
    return <Callout role="status" tone="success" icon={CalendarCheck} title={title} detail={when} />;
  }
  if (party === 'hirer')
    return <Callout tone="warning" icon={CalendarClock} title={t.waiting(worker.name)} detail={when} />;
  return (
    <Callout tone="warning" icon={CalendarClock} title={t.ask} detail={when}>
      <Button icon={Check} className="max-sm:grow" isBusy={confirm.isPending} onClick={() => confirm.run()}>
        {t.yes}
      </Button>
      <Button variant="secondary" className="max-sm:grow" onClick={() => setCancelling(true)}>
        {t.no}
      </Button>
      {isCancelling && <CancelDialog how="cancel" record={record} onClose={() => setCancelling(false)} />}
    </Callout>
  );
}

export function MissingAddress({
  record: { id, status, currentTerms: terms, hirer, can },
}: {
  record: WorkRecord;
}): ReactNode {
  const t = useText(workRecordsText).address;
  const [isAdding, setAdding] = useState(false);
  if (terms.address || status !== 'active' || hirer.isGone) return null;
  return (
    <Callout tone="info" icon={MapPinOff} title={t.missing} detail={!can.addAddress && t.forWorker(hirer.name)}>
      {can.addAddress && (
        <Button variant="secondary" onClick={() => setAdding(true)}>
          {t.add}
        </Button>
      )}
      {isAdding && <AddressDialog id={id} onClose={() => setAdding(false)} />}
    </Callout>
  );
}

function AddressDialog({ id, onClose }: { id: string; onClose(): void }): ReactNode {
  const t = useText(workRecordsText);
  const form = useAppForm({
    defaultValues: { address: '' },
    schema: addressInput,
    toInput: (values) => ({ ...values, id }),
    draft: `${useMe().id}:address:${id}`,
    submit: workRecordsApi.addAddress,
    onSuccess: onClose,
  });
  return (
    <Dialog title={t.address.add} description={t.address.forHirer} onClose={onClose}>
      <Form form={form} submitLabel={useText(entryFormText).save}>
        <TextField name="address" label={useText(jobsText).fields.address} autoComplete="street-address" />
      </Form>
    </Dialog>
  );
}
