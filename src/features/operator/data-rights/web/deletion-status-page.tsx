import { useQuery } from '@tanstack/react-query';
import { Link, useNavigate, useSearch } from '@tanstack/react-router';
import { CircleCheck, Hourglass } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatDate } from '@/platform/shared/dates';
import { toFailure } from '@/platform/web/api/failure';
import { useLanguage, useText } from '@/platform/web/language';
import { Badge } from '@/platform/web/ui/badge';
import { Button } from '@/platform/web/ui/button';
import { Callout } from '@/platform/web/ui/callout';
import { CopyField } from '@/platform/web/ui/copy-field';
import { ErrorDisplay } from '@/platform/web/ui/error-display';
import { Loaded } from '@/platform/web/ui/loaded';
import { Page } from '@/platform/web/ui/page';
import { DELETION_STEPS, type Deletion } from '../domain/contract';
import { dataRightsText } from '../locales';
import { deletionQuery } from './queries';

export function DeletionStatusPage(): ReactNode {
  const t = useText(dataRightsText).status;
  const { code = '' } = useSearch({ from: '/public/deletion-status' });
  const deletion = useQuery({ ...deletionQuery(code), enabled: code !== '' });
  const isUnknown = deletion.error !== null && [400, 404].includes(toFailure(deletion.error).status);

  if (code && !isUnknown) {
    return (
      <Page title={t.title} width="narrow">
        <Loaded query={deletion}>{(found) => <Progress deletion={found} />}</Loaded>
      </Page>
    );
  }
  return (
    <Page title={t.title} lead={t.lead} width="narrow">
      {isUnknown && <ErrorDisplay severity="warning" message={t.unknown} />}
      <CodeForm code={code} />
      <p className="text-muted">
        {t.howTo}{' '}
        <Link to="/your-data" className="link">
          {t.open}
        </Link>
      </p>
    </Page>
  );
}

function CodeForm({ code }: { code: string }): ReactNode {
  const t = useText(dataRightsText).status;
  const navigate = useNavigate();
  return (
    <form
      className="card flex flex-col gap-3 p-4"
      action={(fields) => navigate({ to: '/deletion-status', search: { code: String(fields.get('code')).trim() } })}
    >
      <label className="flex flex-col gap-1.5 font-semibold">
        {t.code}
        <input name="code" required defaultValue={code} autoComplete="off" className="control font-normal" />
      </label>
      <Button type="submit">{t.check}</Button>
    </form>
  );
}

function Progress({ deletion: { confirmationCode, status, steps, requestedAt } }: { deletion: Deletion }): ReactNode {
  const { status: t, kept } = useText(dataRightsText);
  const isDone = status === 'completed';
  return (
    <>
      <Callout
        role="status"
        tone={isDone ? 'success' : 'info'}
        icon={isDone ? CircleCheck : Hourglass}
        title={t[status]}
        detail={t.requested(formatDate(requestedAt, useLanguage()))}
      />
      <ul className="card divide-y divide-line px-4">
        {DELETION_STEPS.map((step) => (
          <li key={step} className="flex items-center justify-between gap-3 py-3">
            {t.steps[step]}
            <Badge tone={steps[step] ? 'success' : 'neutral'}>{steps[step] ? t.done : t.waiting}</Badge>
          </li>
        ))}
      </ul>
      <p className="font-semibold">{t.keepCode}</p>
      <CopyField label={t.code} value={confirmationCode} />
      <p className="text-sm text-muted">{kept}</p>
    </>
  );
}
