import type { ReactNode } from 'react';
import { useText } from '@/platform/web/language';
import { searchText } from '../locales';

export function Correction({ typed = '', corrected }: { typed?: string; corrected?: string | null }): ReactNode {
  const t = useText(searchText);
  return (
    corrected && (
      <p role="status" className="text-muted">
        {t.insteadOf(typed)} {t.showing} <strong className="text-ink">{corrected}</strong>.
      </p>
    )
  );
}
