import { NotebookPen } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useLanguage, useText } from '@/platform/web/language';
import { uiText } from '@/platform/web/locales';
import { Badge } from '@/platform/web/ui/badge';
import { Button } from '@/platform/web/ui/button';
import { EmptyState } from '@/platform/web/ui/empty-state';
import { Section } from '@/platform/web/ui/page';
import type { Tone } from '@/platform/web/ui/tones';
import { describeEntry, stateOf } from '../../domain/format';
import type { WorkRecord } from '../../domain/record';
import { workRecordsText } from '../../locales';
import { EntryDialog } from './entry-dialog';
import { EntryLine, type EntryProps } from './entry-line';

const SHOWN_AT_FIRST = 8;

const STATE_TONES: Record<ReturnType<typeof stateOf>, Tone> = {
  waiting: 'info',
  confirmed: 'success',
  disputed: 'danger',
  replaced: 'neutral',
  overdue: 'warning',
};

export function EntryHistory({ record }: { record: WorkRecord }): ReactNode {
  const t = useText(workRecordsText).entries;
  const { showMore } = useText(uiText);
  const [showsAll, setShowsAll] = useState(false);
  const shown = (showsAll ? record.entries : record.entries.slice(-SHOWN_AT_FIRST)).toReversed();
  return (
    <Section title={t.title}>
      {shown.length === 0 ? (
        <EmptyState icon={NotebookPen} title={t.empty} hint={t.emptyHint} />
      ) : (
        <ul className="-my-3 divide-y divide-line">
          {shown.map((entry) => (
            <PastEntry key={entry.id} record={record} entry={entry} />
          ))}
        </ul>
      )}
      {shown.length < record.entries.length && (
        <Button variant="secondary" className="mt-2" onClick={() => setShowsAll(true)}>
          {showMore}
        </Button>
      )}
    </Section>
  );
}

function PastEntry({ record, entry }: EntryProps): ReactNode {
  const t = useText(workRecordsText);
  const [isCorrecting, setCorrecting] = useState(false);
  const state = stateOf(entry);
  const gist = describeEntry(entry, record.terms.rate.type, useLanguage());
  const aside = (
    <>
      <Badge tone={STATE_TONES[state]}>{t.entryStates[state]}</Badge>
      {entry.can.correct && (
        <button
          type="button"
          aria-label={`${t.entries.correct}: ${gist}`}
          className="link -mt-1.5 -mb-3 min-h-11 min-w-11 px-2.5 text-sm"
          onClick={() => setCorrecting(true)}
        >
          {t.entries.correct}
        </button>
      )}
    </>
  );
  return (
    <li className="py-3">
      <EntryLine record={record} entry={entry} aside={aside} />
      {isCorrecting && entry.type !== 'completion' && (
        <EntryDialog record={record} type={entry.type} mistaken={entry} onClose={() => setCorrecting(false)} />
      )}
    </li>
  );
}
