import { type ReactNode, useState } from 'react';
import { useText } from '@/platform/web/language';
import { Button } from '@/platform/web/ui/button';
import type { EntryInput } from '../../domain/entry';
import type { WorkRecord } from '../../domain/record';
import { workRecordsText } from '../../locales';
import { EntryDialog } from './entry-dialog';
import { ENTRY_ICONS } from './entry-line';

type Loggable = EntryInput['type'];

/** The likeliest entry comes first: a worker's hours while time earns the pay, and otherwise a payment. */
function inOrderOfUse({ party, status, terms }: WorkRecord): Loggable[] {
  const isOnTheClock = party === 'worker' && status === 'active' && terms.rate.type !== 'fixed';
  return isOnTheClock ? ['hours', 'payment', 'change'] : ['payment', 'hours', 'change'];
}

export function AddEntryButtons({ record }: { record: WorkRecord }): ReactNode {
  const t = useText(workRecordsText).form;
  const [adding, setAdding] = useState<Loggable>();
  const isMainAction = record.toAnswer === 0 && (record.status === 'active' || record.owedCents > 0);
  return (
    <div className="grid grid-cols-2 gap-2 sm:grid-cols-3">
      {inOrderOfUse(record).map((type, place) => (
        <Button
          key={type}
          variant={place === 0 && isMainAction ? 'primary' : 'secondary'}
          icon={ENTRY_ICONS[type]}
          className={place === 0 ? 'min-h-13 max-sm:col-span-2 max-sm:text-lg' : 'max-sm:[&>svg]:hidden'}
          onClick={() => setAdding(type)}
        >
          {t.buttons[type]}
        </Button>
      ))}
      {adding && <EntryDialog record={record} type={adding} onClose={() => setAdding(undefined)} />}
    </div>
  );
}
