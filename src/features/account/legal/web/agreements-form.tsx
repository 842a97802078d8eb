import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { z } from 'zod';
import { ruleMessage } from '@/platform/shared/field-messages';
import { Checkbox } from '@/platform/web/forms/choices';
import { Form } from '@/platform/web/forms/form';
import { useAppForm } from '@/platform/web/forms/use-app-form';
import { useText } from '@/platform/web/language';
import { Dialog } from '@/platform/web/ui/dialog';
import { Loaded } from '@/platform/web/ui/loaded';
import type { AgreementType } from '../domain/agreements';
import type { AgreementSummary } from '../domain/contract';
import { legalText } from '../locales';
import { AgreementText } from './agreement-text';
import { agreementQuery, agreementsQuery, legalApi } from './queries';

const allTicked = z.record(
  z.string(),
  z.literal(
    true,
    ruleMessage(legalText, (t) => t.tickAll),
  ),
);

interface AgreementsFormProps {
  types: AgreementType[];
  submitLabel: string;
  onAccepted(): unknown;
}

export function AgreementsForm({ types, ...rest }: AgreementsFormProps): ReactNode {
  return (
    <Loaded query={useQuery(agreementsQuery)}>
      {(all) => {
        const agreements = all.filter(({ type }) => types.includes(type));
        // A new version starts a new form, so that a tick never carries over to a text that was not shown.
        return (
          <TickBoxes
            key={agreements.map(({ type, version }) => type + version).join()}
            agreements={agreements}
            {...rest}
          />
        );
      }}
    </Loaded>
  );
}

function TickBoxes({
  agreements,
  submitLabel,
  onAccepted,
}: Omit<AgreementsFormProps, 'types'> & { agreements: AgreementSummary[] }): ReactNode {
  const t = useText(legalText);
  const [reading, setReading] = useState<AgreementSummary>();
  const form = useAppForm({
    defaultValues: Object.fromEntries(agreements.map(({ type }) => [type, false])),
    schema: allTicked,
    submit: (_ticks, call) =>
      legalApi.accept({ agreements: agreements.map(({ type, version }) => ({ type, version })) }, call),
    onSuccess: onAccepted,
  });

  return (
    <Form form={form} submitLabel={submitLabel} failed={t.acceptFailed}>
      <ul className="card divide-y divide-line">
        {agreements.map((agreement) => (
          <li key={agreement.type} className="px-4 pt-2 pb-4">
            <Checkbox name={agreement.type} label={t.iAccept(agreement.title)} />
            <p className="mt-1 pl-9 text-sm text-muted">
              {agreement.summary}{' '}
              <button
                type="button"
                className="link -my-2 py-2"
                aria-label={t.readTitle(agreement.title)}
                onClick={() => setReading(agreement)}
              >
                {t.read}
              </button>
            </p>
          </li>
        ))}
      </ul>
      {reading && <FullText agreement={reading} onClose={() => setReading(undefined)} />}
    </Form>
  );
}

function FullText({ agreement, onClose }: { agreement: AgreementSummary; onClose(): void }): ReactNode {
  const t = useText(legalText);
  return (
    <Dialog title={agreement.title} description={t.version(agreement.version)} onClose={onClose}>
      <Loaded query={useQuery(agreementQuery(agreement.type))}>{({ html }) => <AgreementText html={html} />}</Loaded>
    </Dialog>
  );
}
