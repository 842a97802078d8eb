import { Languages } from 'lucide-react';
import type { ReactNode } from 'react';
import { useLanguage, useText } from '@/platform/web/language';
import type { TradeTerms } from '../domain/contract';
import { searchText } from '../locales';

/** Shown only to a reader of the other language. */
export function TradeTermList({ language, terms }: TradeTerms): ReactNode {
  const t = useText(searchText);
  if (useLanguage() === language || terms.length === 0) return null;
  return (
    <section aria-label={t.terms} className="flex flex-col gap-2 rounded-xl bg-sunken p-3">
      <p className="flex items-center gap-2 text-sm font-semibold">
        <Languages className="size-4 shrink-0 text-accent" />
        {t.terms}
      </p>
      <dl className="grid grid-cols-2 gap-x-4 gap-y-2 sm:grid-cols-3">
        {terms.map(({ term, translation }) => (
          <div key={term}>
            <dt lang={language} className="text-sm text-muted">
              {term}
            </dt>
            <dd className="leading-tight font-medium">{translation}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
