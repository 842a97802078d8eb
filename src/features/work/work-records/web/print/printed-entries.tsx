import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { formatDate } from '@/platform/shared/dates';
import { useLanguage } from '@/platform/web/language';
import { describeEntry } from '../../domain/describe-entry';
import type { Entry } from '../../domain/entry';
import { detailOf } from '../../domain/entry-details';
import { stateOf } from '../../domain/format';
import type { WorkRecord } from '../../domain/record';
import { otherParty } from '../../domain/rules';
import { Both } from './both-languages';

const COLUMNS = ['number', 'date', 'type', 'status'] as const;

/** Numbered as in the CSV, oldest first. What people typed is printed as they typed it. */
export function PrintedEntries({ record }: { record: WorkRecord }): ReactNode {
  const { entries, terms } = record;
  const numberOf = new Map(entries.map(({ id }, index) => [id, index + 1]));
  if (entries.length === 0)
    return (
      <p>
        <Both text={(t) => t.entries.empty} />
      </p>
    );
  return (
    <table className="w-full text-left max-sm:text-xs [&_:is(th,td)]:py-1.5 [&_:is(th,td)]:align-top [&_:is(th,td):not(:last-child)]:pr-2">
      <thead>
        <tr>
          {COLUMNS.map((column) => (
            <th key={column} scope="col">
              <Both text={(t) => t.columns[column]} />
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {entries.map((entry) => {
          const { id, date, addedBy, note, correctsId, disputeReason, answeredAt, createdAt } = entry;
          return (
            <tr key={id} className="break-inside-avoid border-t border-line">
              <td>{numberOf.get(id)}</td>
              <td>
                <Both text={(_, language) => formatDate(date, language)} />
              </td>
              <td className="wrap-anywhere">
                <div className={clsx('font-semibold', entry.isReplaced && 'line-through')}>
                  <Both text={(_, language) => describeEntry(entry, terms.rate.type, language)} />
                </div>
                {correctsId && <Both text={(t) => `${t.columns.corrects} ${numberOf.get(correctsId)}`} />}
                <div className="whitespace-pre-line">
                  <Both text={(_, language) => detailOf(entry, record, language)} />
                </div>
                {note && <q className="block whitespace-pre-line">{note}</q>}
                <Stamp name={record[addedBy].agreedName} at={createdAt} />
              </td>
              <td className="w-1/4">
                <div className="font-semibold">
                  <Both
                    text={(t) =>
                      statesOf(entry)
                        .map((state) => t.entryStates[state])
                        .join(' · ')
                    }
                  />
                </div>
                {disputeReason && <q className="block whitespace-pre-line wrap-anywhere">{disputeReason}</q>}
                {answeredAt && <Stamp name={record[otherParty(addedBy)].agreedName} at={answeredAt} />}
              </td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

/** On paper, a replaced entry also says how it was answered. */
function statesOf(entry: Entry): ReturnType<typeof stateOf>[] {
  return entry.isReplaced && entry.answeredAt ? [entry.status, 'replaced'] : [stateOf(entry)];
}

/** Who wrote or answered an entry, and when. */
function Stamp({ name, at }: { name: string; at: string }): ReactNode {
  return <p className="text-muted">{`${name}, ${formatDate(at, useLanguage())}`}</p>;
}
