import { useQuery, useQueryClient } from '@tanstack/react-query';
import { type ReactNode, useSyncExternalStore } from 'react';
import { LOCALES } from '@/platform/shared/language';
import { useLanguage, useText } from '@/platform/web/language';
import { Button } from '@/platform/web/ui/button';
import { Loaded } from '@/platform/web/ui/loaded';
import { Section } from '@/platform/web/ui/page';
import { diagnosticsText } from '../locales';
import { DiagnosticPage, Findings } from './parts';
import { diagnosticsQuery } from './queries';

const minutesIn = (milliseconds: unknown): number => Number(milliseconds) / 60_000;

export function CachePage(): ReactNode {
  const t = useText(diagnosticsText).cache;
  const [client, locale] = [useQueryClient(), LOCALES[useLanguage()]];
  const sample = useQuery(diagnosticsQuery);
  const { staleTime, gcTime } = client.getDefaultOptions().queries ?? {};
  return (
    <DiagnosticPage name="cache">
      <Section title={t.sample}>
        <Loaded query={sample}>{({ time }) => <p>{t.answeredAt(new Date(time).toLocaleTimeString(locale))}</p>}</Loaded>
        <p className="text-sm text-muted">{t.rules(minutesIn(staleTime), minutesIn(gcTime))}</p>
        <div className="flex flex-wrap gap-2 *:grow">
          <Button isBusy={sample.isFetching} onClick={() => sample.refetch()}>
            {t.refetch}
          </Button>
          <Button variant="secondary" onClick={() => client.invalidateQueries({ refetchType: 'none' })}>
            {t.markStale}
          </Button>
        </div>
      </Section>
      <Section title={t.entries}>
        <Entries />
      </Section>
    </DiagnosticPage>
  );
}

function Entries(): ReactNode {
  const { states } = useText(diagnosticsText).cache;
  const cache = useQueryClient().getQueryCache();
  // The rest of a key holds ids and what was searched for. As JSON, an unchanged cache is an equal snapshot.
  const snapshot = useSyncExternalStore(
    (onChange) => cache.subscribe(() => queueMicrotask(onChange)),
    () =>
      JSON.stringify(
        cache.getAll().map((entry) => {
          const settled = entry.isStale() ? 'stale' : 'fresh';
          return [entry.queryKey.slice(0, 2).join('/'), entry.state.fetchStatus === 'fetching' ? 'fetching' : settled];
        }),
      ),
  );
  const entries = new Map<string, keyof typeof states>(JSON.parse(snapshot));
  return (
    <Findings
      items={[...entries].map(([label, state]) => ({
        label,
        value: states[state],
        tone: state === 'fresh' ? 'success' : 'neutral',
      }))}
    />
  );
}
