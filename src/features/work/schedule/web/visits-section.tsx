import { useQuery } from '@tanstack/react-query';
import { CalendarPlus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { LockedFeature } from '@/features/account/billing/web';
import { formatMinutes } from '@/features/work/work-records/domain/typed-hours';
import { formatDay } from '@/platform/shared/dates';
import { useAction } from '@/platform/web/api/use-action';
import { Chips } from '@/platform/web/forms/choices';
import { TextArea, TextField } from '@/platform/web/forms/fields';
import { Form } from '@/platform/web/forms/form';
import { useAppForm } from '@/platform/web/forms/use-app-form';
import { useLanguage, useText } from '@/platform/web/language';
import { Badge } from '@/platform/web/ui/badge';
import { Button } from '@/platform/web/ui/button';
import { ConfirmButton } from '@/platform/web/ui/confirm-button';
import { Dialog } from '@/platform/web/ui/dialog';
import { Loaded } from '@/platform/web/ui/loaded';
import { Section } from '@/platform/web/ui/page';
import type { Tone } from '@/platform/web/ui/tones';
import { type Visit, visitInput, visitTime } from '../domain/contract';
import { VISIT_MINUTES } from '../domain/rules';
import { scheduleText } from '../locales';
import { ClashWarning } from './clash-warning';
import { scheduleApi, visitClashesQuery, visitsQuery } from './queries';
import { siteTime } from './site-time';

const TONES: Partial<Record<Visit['status'], Tone>> = { proposed: 'info', accepted: 'success' };
const LENGTHS = Object.fromEntries(VISIT_MINUTES.map((minutes) => [minutes, formatMinutes(minutes)]));

export function VisitsSection({ applicationId }: { applicationId: string }): ReactNode {
  const t = useText(scheduleText).visits;
  const [isProposing, setProposing] = useState(false);
  const close = (): void => setProposing(false);
  const propose = (
    <Button variant="secondary" icon={CalendarPlus} onClick={() => setProposing(true)}>
      {t.propose}
    </Button>
  );
  return (
    <Loaded query={useQuery(visitsQuery(applicationId))}>
      {({ items, isOpen }) =>
        (isOpen || items.length > 0) && (
          <Section title={t.title} actions={isOpen && propose}>
            {items.length === 0 && <p className="text-muted">{t.none}</p>}
            <ul className="divide-y divide-line empty:hidden">
              {items.map((visit) => (
                <VisitRow key={visit.id} visit={visit} />
              ))}
            </ul>
            {isProposing && (
              <Dialog title={t.propose} onClose={close}>
                <LockedFeature feature="scheduling-tools">
                  <VisitForm applicationId={applicationId} onSent={close} />
                </LockedFeature>
              </Dialog>
            )}
          </Section>
        )
      }
    </Loaded>
  );
}

function VisitRow({ visit }: { visit: Visit }): ReactNode {
  const t = useText(scheduleText).visits;
  const language = useLanguage();
  const { id, date, minutes, note, status, can } = visit;
  const accept = useAction((_, call) => scheduleApi.accept({ id }, call));
  const decline = useAction((_, call) => scheduleApi.decline({ id }, call));
  return (
    <li className="flex flex-col gap-2 py-3">
      <div className="flex items-start justify-between gap-2">
        <div>
          <p className="font-bold">{formatDay(date, language)}</p>
          <p className="text-sm text-muted">{`${siteTime(visit, language)} · ${formatMinutes(minutes)}`}</p>
        </div>
        <Badge tone={TONES[status]}>{t.statuses[status]}</Badge>
      </div>
      {note && <p className="whitespace-pre-line">{note}</p>}
      <ClashWarning bookings={visit.clashesWith} />
      <div className="flex flex-wrap gap-2 empty:hidden">
        {can.accept && (
          <Button isBusy={accept.isPending} onClick={() => accept.run()}>
            {t.accept}
          </Button>
        )}
        {can.decline && (
          <Button variant="secondary" isBusy={decline.isPending} onClick={() => decline.run()}>
            {t.decline}
          </Button>
        )}
        {can.cancel && (
          <ConfirmButton
            text={{ label: t.cancel, title: t.cancelTitle, effect: t.cancelText, confirm: t.cancelConfirm }}
            isDangerous
            perform={(call) => scheduleApi.cancel({ id }, call)}
          />
        )}
      </div>
    </li>
  );
}

function VisitForm({ applicationId: id, onSent }: { applicationId: string; onSent(): void }): ReactNode {
  const t = useText(scheduleText).visits;
  const form = useAppForm({
    defaultValues: { date: '', time: '09:00', minutes: '60', note: '' },
    schema: visitInput,
    submit: (input, call) => scheduleApi.propose({ ...input, id }, call),
    onSuccess: onSent,
  });
  const clashes = useQuery(visitClashesQuery(id, visitTime.safeParse(form.fields.watch()).data));
  return (
    <Form form={form} submitLabel={t.send}>
      <div className="grid grid-cols-2 gap-3">
        <TextField name="date" type="date" label={t.date} />
        <TextField name="time" type="time" label={t.time} />
      </div>
      <Chips name="minutes" label={t.length} options={LENGTHS} />
      <ClashWarning bookings={clashes.data} />
      <TextArea name="note" label={t.note} hint={t.noteHint} rows={2} isOptional />
    </Form>
  );
}
