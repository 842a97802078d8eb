import { Scale } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatDay } from '@/platform/shared/dates';
import { formatDollars } from '@/platform/shared/money';
import { useAction } from '@/platform/web/api/use-action';
import { useLanguage, useText } from '@/platform/web/language';
import { Button } from '@/platform/web/ui/button';
import { Callout } from '@/platform/web/ui/callout';
import type { OvertimeGap, WorkRecord } from '../domain/record';
import { formatMinutes } from '../domain/typed-hours';
import { workRecordsText } from '../locales';
import { workRecordsApi } from './queries';

export function OvertimeGaps({ record }: { record: WorkRecord }): ReactNode {
  return record.overtimeGaps.map((gap) => <Gap key={gap.weekOf} record={record} gap={gap} />);
}

function Gap({ record: { id, today }, gap }: { record: WorkRecord; gap: OvertimeGap }): ReactNode {
  const t = useText(workRecordsText).overtimeGap;
  const language = useLanguage();
  const { cents, minutes, weekOf, lastWorkedOn } = gap;
  const add = useAction(
    (_, call) => workRecordsApi.addEntry({ id, type: 'extra', date: lastWorkedOn, cents, isOvertime: true }, call),
    { done: t.added },
  );
  return (
    <Callout
      tone="info"
      icon={Scale}
      title={t.title(formatMinutes(minutes), formatDay(weekOf, language, today))}
      detail={t.detail(formatDollars(cents))}
    >
      <Button variant="secondary" isBusy={add.isPending} onClick={() => add.run()}>
        {t.add(formatDollars(cents))}
      </Button>
    </Callout>
  );
}
