import { Flag } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useMe } from '@/features/account/accounts/web';
import { formatDay } from '@/platform/shared/dates';
import { formatDollars } from '@/platform/shared/money';
import { useAction } from '@/platform/web/api/use-action';
import { TextArea } from '@/platform/web/forms/fields';
import { Form } from '@/platform/web/forms/form';
import { useAppForm } from '@/platform/web/forms/use-app-form';
import { useLanguage, useText } from '@/platform/web/language';
import { Button } from '@/platform/web/ui/button';
import { ConfirmDialog, Dialog } from '@/platform/web/ui/dialog';
import { Section } from '@/platform/web/ui/page';
import { endingInput } from '../domain/contract';
import { counterpartOf, type WorkRecord } from '../domain/record';
import { workRecordsText } from '../locales';
import { workRecordsApi } from './queries';

interface EndingProps {
  record: WorkRecord;
  onClose(): void;
}

export function EndingSection({ record }: { record: WorkRecord }): ReactNode {
  const t = useText(workRecordsText).ending;
  const [dialog, setDialog] = useState<'finish' | 'cancel' | 'noShow'>();
  const dismiss = (): void => setDialog(undefined);
  const { complete, askToComplete, cancel, reportNoShow } = record.can;
  if (record.status !== 'active') return null;
  return (
    <Section title={t.title}>
      <div className="flex flex-col gap-2">
        {complete || askToComplete ? (
          <Button variant="secondary" icon={Flag} onClick={() => setDialog('finish')}>
            {t.finish}
          </Button>
        ) : (
          <p className="text-muted">{t.asked(counterpartOf(record).name)}</p>
        )}
        {reportNoShow && (
          <Button variant="secondary" onClick={() => setDialog('noShow')}>
            {t.noShow}
          </Button>
        )}
        {cancel && (
          <Button variant="quiet" onClick={() => setDialog('cancel')}>
            <span className="text-danger">{t.cancel}</span>
          </Button>
        )}
      </div>
      {dialog === 'finish' && <FinishDialog record={record} onClose={dismiss} />}
      {(dialog === 'cancel' || dialog === 'noShow') && <CancelDialog how={dialog} record={record} onClose={dismiss} />}
    </Section>
  );
}

/** What ending did is said at the top of the page, and the button for it is far below. */
function showOutcome(onClose: () => void): void {
  onClose();
  scrollTo({ top: 0 });
}

function FinishDialog({ record, onClose }: EndingProps): ReactNode {
  const t = useText(workRecordsText).ending;
  const { id, can, currentRate } = record;
  const finish = useAction<WorkRecord>((_, call) => workRecordsApi.complete({ id }, call), {
    onSuccess: () => showOutcome(onClose),
  });
  const effects = [
    can.askToComplete && t.askText(counterpartOf(record).name),
    currentRate.type === 'fixed' && t.finishFixed(formatDollars(currentRate.cents)),
    t.finishText,
  ];
  return (
    <ConfirmDialog
      title={t.finishTitle}
      description={effects.filter(Boolean).join(' ')}
      confirm={t.finishConfirm}
      variant="primary"
      action={finish}
      onClose={onClose}
    />
  );
}

export function CancelDialog({
  how,
  record,
  onClose,
}: EndingProps & { how: 'cancel' | 'noShow' | 'contestNoShow' }): ReactNode {
  const t = useText(workRecordsText).ending;
  const form = useAppForm({
    defaultValues: { note: '' },
    schema: endingInput,
    toInput: (values) => ({ ...values, id: record.id }),
    draft: `${useMe().id}:${how}:${record.id}`,
    submit: workRecordsApi[how],
    onSuccess: () => showOutcome(onClose),
  });
  const cancelText = record.terms.rate.type === 'fixed' ? `${t.cancelText} ${t.cancelFixed}` : t.cancelText;
  const language = useLanguage();
  const day = formatDay(record.noShowDay ?? record.today, language);
  const descriptions = {
    cancel: cancelText,
    noShow: t.noShowText(record.worker.name, day),
    contestNoShow: t.contestText,
  };
  return (
    <Dialog title={t[how]} description={descriptions[how]} onClose={onClose}>
      <Form form={form} submitLabel={t[how]} submitVariant={how === 'contestNoShow' ? 'primary' : 'danger'}>
        {record.can.write && <TextArea name="note" label={t.note} rows={2} isOptional />}
      </Form>
    </Dialog>
  );
}
