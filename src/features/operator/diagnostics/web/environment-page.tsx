import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useText } from '@/platform/web/language';
import { Loaded } from '@/platform/web/ui/loaded';
import { Section } from '@/platform/web/ui/page';
import { diagnosticsText } from '../locales';
import { DiagnosticPage, type Finding, Findings } from './parts';
import { diagnosticsQuery } from './queries';

const GROUPS = ['essentials', 'integrations', 'flags'] as const;

export function EnvironmentPage(): ReactNode {
  const t = useText(diagnosticsText).environment;
  const names: Record<string, string> = t.names;
  return (
    <DiagnosticPage name="environment">
      <Loaded query={useQuery(diagnosticsQuery)}>
        {(diagnostics) =>
          GROUPS.map((group) => (
            <Section key={group} title={t[group].title}>
              <Findings
                items={Object.entries(diagnostics[group]).map(
                  ([name, isOn]): Finding => ({
                    label: names[name] ?? name,
                    value: isOn ? t[group].on : t[group].off,
                    tone: isOn ? 'success' : 'neutral',
                  }),
                )}
              />
            </Section>
          ))
        }
      </Loaded>
    </DiagnosticPage>
  );
}
