import { type QueryClient, useMutation, useQueryClient } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { query } from '@/platform/web/api/query';
import { useText } from '@/platform/web/language';
import { Button } from '@/platform/web/ui/button';
import { ErrorDisplay } from '@/platform/web/ui/error-display';
import { DIAGNOSTICS } from '../domain/name';
import { diagnosticsText } from '../locales';
import { DiagnosticPage, Findings } from './parts';
import { diagnosticsApi } from './queries';

interface Result {
  step: keyof typeof diagnosticsText.en.cacheTest.steps;
  requests: number;
  hasPassed: boolean;
}

/** Runs against the app's own cache and server, and counts the requests that each step causes. */
async function testCache(client: QueryClient): Promise<Result[]> {
  let sent = 0;
  const probe = query([DIAGNOSTICS, 'probe'], () => {
    sent += 1;
    return diagnosticsApi.get();
  });
  const read = (): Promise<unknown> => client.fetchQuery(probe);
  const results: Result[] = [];

  async function expectRequests(step: Result['step'], expected: number, work: () => Promise<unknown>): Promise<void> {
    sent = 0;
    await work();
    results.push({ step, requests: sent, hasPassed: sent === expected });
  }

  client.removeQueries(probe);
  await expectRequests('first', 1, read);
  await expectRequests('second', 0, read);
  await expectRequests('afterChange', 1, () => client.invalidateQueries(probe).then(read));
  client.removeQueries(probe);
  await expectRequests('together', 1, () => Promise.all([read(), read(), read()]));
  return results;
}

export function CacheTestPage(): ReactNode {
  const t = useText(diagnosticsText).cacheTest;
  const client = useQueryClient();
  const run = useMutation({ mutationFn: () => testCache(client), meta: { refreshesItself: true } });
  return (
    <DiagnosticPage name="cacheTest">
      <Button isBusy={run.isPending} onClick={() => run.mutate()}>
        {t.run}
      </Button>
      {run.error && <ErrorDisplay error={run.error} />}
      {run.data && (
        <div role="status" className="card p-4">
          <Findings
            items={run.data.map(({ step, requests, hasPassed }) => ({
              label: `${t.steps[step]} (${t.requests(requests)})`,
              value: hasPassed ? t.passed : t.failed,
              tone: hasPassed ? 'success' : 'danger',
            }))}
          />
        </div>
      )}
    </DiagnosticPage>
  );
}
