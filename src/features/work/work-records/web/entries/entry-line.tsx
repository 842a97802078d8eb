import { clsx } from 'clsx';
import { Banknote, Clock, FilePenLine, Flag, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatDay } from '@/platform/shared/dates';
import { useLanguage, useText } from '@/platform/web/language';
import type { Entry } from '../../domain/entry';
import { describeEntry } from '../../domain/format';
import { versionBefore } from '../../domain/history';
import type { WorkRecord } from '../../domain/record';
import type { EntryType } from '../../domain/rules';
import { workRecordsText } from '../../locales';

export const ENTRY_ICONS: Record<EntryType, LucideIcon> = {
  hours: Clock,
  payment: Banknote,
  change: FilePenLine,
  completion: Flag,
};

export interface EntryProps {
  record: WorkRecord;
  entry: Entry;
}

interface EntryLineProps extends EntryProps {
  /** Goes beside the first lines. */
  aside?: ReactNode;
  children?: ReactNode;
}

/** What an entry says, who said it, and what the other side objected to. */
export function EntryLine({ record, entry, aside, children }: EntryLineProps): ReactNode {
  const t = useText(workRecordsText).entries;
  const language = useLanguage();
  const Icon = ENTRY_ICONS[entry.type];
  const gistOf = (one: Entry): string => describeEntry(one, record.terms.rate.type, language);
  const earlier = entry.type === 'completion' ? undefined : versionBefore(entry, record.entries);
  const author = entry.addedBy === record.party ? t.you : record[entry.addedBy].name;
  return (
    <div className="flex gap-3">
      <Icon className="mt-0.5 text-muted" />
      <div className="min-w-0 grow">
        {aside && <div className="float-right ml-2 flex flex-col items-end">{aside}</div>}
        <p className={clsx('font-bold', entry.isReplaced && 'text-muted line-through')}>{gistOf(entry)}</p>
        <p className="text-sm text-muted">{`${formatDay(entry.date, language)} · ${author}`}</p>
        {earlier && (
          <p className="text-sm text-muted">{t.corrects(`${gistOf(earlier)}, ${formatDay(earlier.date, language)}`)}</p>
        )}
        {entry.note && <p className="clear-right mt-1 whitespace-pre-line">{entry.note}</p>}
        {entry.disputeReason && (
          <p className="clear-right mt-1.5 border-l-2 border-danger pl-2.5 text-sm whitespace-pre-line">
            <b>{`${t.objection}: `}</b>
            {entry.disputeReason}
          </p>
        )}
        {children}
      </div>
    </div>
  );
}
