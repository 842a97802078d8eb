import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { useText } from '@/platform/web/language';
import { Badge } from '@/platform/web/ui/badge';
import { Page } from '@/platform/web/ui/page';
import type { Tone } from '@/platform/web/ui/tones';
import { diagnosticsText } from '../locales';

const PAGES = [
  ['environment', '/environment-debug'],
  ['map', '/maps-test'],
  ['cache', '/cache-demo'],
  ['cacheTest', '/cache-test'],
  ['errors', '/error-handling-demo'],
] as const;

export function DiagnosticPage({
  name,
  children,
}: {
  name: (typeof PAGES)[number][0];
  children: ReactNode;
}): ReactNode {
  const t = useText(diagnosticsText);
  return (
    <Page title={t[name].title} lead={t[name].lead}>
      {children}
      <nav aria-label={t.others} className="flex flex-wrap gap-x-5">
        {PAGES.filter(([other]) => other !== name).map(([other, to]) => (
          <Link key={to} to={to} className="link py-2.5">
            {t[other].title}
          </Link>
        ))}
      </nav>
    </Page>
  );
}

export interface Finding {
  label: string;
  value: string;
  tone?: Tone;
}

export function Findings({ items }: { items: Finding[] }): ReactNode {
  return (
    <dl className="-my-2 divide-y divide-line">
      {items.map(({ label, value, tone }) => (
        <div key={label} className="flex items-center justify-between gap-3 py-2">
          <dt className="min-w-0">{label}</dt>
          <dd className="shrink-0">
            <Badge tone={tone}>{value}</Badge>
          </dd>
        </div>
      ))}
    </dl>
  );
}
