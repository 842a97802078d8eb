import { useQuery } from '@tanstack/react-query';
import { CatchBoundary } from '@tanstack/react-router';
import { type ReactNode, useState } from 'react';
import { AppError } from '@/platform/shared/errors';
import { query } from '@/platform/web/api/query';
import { postJson } from '@/platform/web/api/request';
import { useText } from '@/platform/web/language';
import { Button } from '@/platform/web/ui/button';
import { ErrorDisplay } from '@/platform/web/ui/error-display';
import { ErrorFallback } from '@/platform/web/ui/error-fallback';
import { Loaded } from '@/platform/web/ui/loaded';
import { Section } from '@/platform/web/ui/page';
import { Tabs } from '@/platform/web/ui/tabs';
import { toast } from '@/platform/web/ui/toast';
import { DIAGNOSTICS } from '../domain/name';
import { diagnosticsText } from '../locales';
import { DiagnosticPage } from './parts';
import { diagnosticsApi } from './queries';

/** Long enough for the skeleton to be seen. */
const MINIMUM_LOADING_MS = 500;

/** The first three go to the server. None of them changes anything. */
const REQUESTS = {
  works: () => diagnosticsApi.get(),
  missing: () => postJson('/api/v1/nothing', {}),
  invalid: () => postJson('/api/auth/sign-in/email', {}),
  offline: () => Promise.reject(new AppError('unavailable')),
};

async function slowly(request: () => Promise<unknown>): Promise<true> {
  await new Promise((waited) => setTimeout(waited, MINIMUM_LOADING_MS));
  await request();
  return true;
}

const TOASTS = ['success', 'error', 'warning', 'info'] as const;

export function ErrorsPage(): ReactNode {
  const t = useText(diagnosticsText).errors;
  const [kind, setKind] = useState<keyof typeof REQUESTS>('works');
  const [showsWarning, setShowsWarning] = useState(true);
  const [isBroken, setBroken] = useState(false);
  const reply = useQuery({ ...query([DIAGNOSTICS, kind], () => slowly(REQUESTS[kind])), gcTime: 0, retry: false });
  return (
    <DiagnosticPage name="errors">
      <Section title={t.requests}>
        <Tabs label={t.requests} options={t.kinds} value={kind} onChange={setKind} />
        <Loaded query={reply}>{() => <p>{t.answered}</p>}</Loaded>
      </Section>
      {showsWarning && <ErrorDisplay severity="warning" message={t.warning} onDismiss={() => setShowsWarning(false)} />}
      <Section title={t.toasts}>
        <div className="flex flex-wrap gap-2 *:grow">
          {TOASTS.map((type) => (
            <Button key={type} variant="secondary" onClick={() => toast(t.toastTypes[type], type)}>
              {t.toastTypes[type]}
            </Button>
          ))}
        </div>
      </Section>
      <Section title={t.boundary}>
        <CatchBoundary
          getResetKey={() => String(isBroken)}
          errorComponent={({ error }) => <ErrorFallback error={error} onRetry={() => setBroken(false)} />}
        >
          <Breakable isBroken={isBroken} onBreak={() => setBroken(true)} />
        </CatchBoundary>
      </Section>
    </DiagnosticPage>
  );
}

function Breakable({ isBroken, onBreak }: { isBroken: boolean; onBreak(): void }): ReactNode {
  const t = useText(diagnosticsText).errors;
  if (isBroken) throw new Error('Broken on purpose, from the diagnostics page');
  return (
    <Button variant="secondary" onClick={onBreak}>
      {t.break}
    </Button>
  );
}
