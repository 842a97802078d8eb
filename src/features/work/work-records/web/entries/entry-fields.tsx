import { Minus, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useFormContext } from 'react-hook-form';
import { formatRate } from '@/features/hiring/applications/domain/rate';
import { jobsText } from '@/features/hiring/jobs/locales';
import { formatDay } from '@/platform/shared/dates';
import { commonText } from '@/platform/shared/locales';
import { Chips } from '@/platform/web/forms/choices';
import { MoneyField, TextArea, TextField } from '@/platform/web/forms/fields';
import { useField } from '@/platform/web/forms/use-field';
import { useLanguage, useText } from '@/platform/web/language';
import { IconButton } from '@/platform/web/ui/button';
import { Labelled } from '@/platform/web/ui/labelled';
import { formatMinutes, parseHours, typedHours } from '../../domain/format';
import { minutesClaimedOn } from '../../domain/history';
import type { WorkRecord } from '../../domain/record';
import { DAY_MINUTES } from '../../domain/rules';
import { workRecordsText } from '../../locales';
import { chosenDay, type EntryTask, type EntryValues, hasQuickDays, latestDay } from './entry-values';

const STEP_MINUTES = 30;
const STEP_BUTTON = 'size-14 border border-edge/60';

export function HoursField({ record, mistaken }: EntryTask): ReactNode {
  const t = useText(workRecordsText).form;
  const { watch, setValue } = useFormContext<EntryValues>();
  const { input, error } = useField('minutes');
  const values = watch();
  const standing = record.entries.filter(({ isReplaced }) => !isReplaced);
  const logged = minutesClaimedOn(chosenDay(values, record.today), standing, mistaken);

  function step(by: number): void {
    const minutes = Math.min(Math.max((parseHours(values.minutes) ?? 0) + by, STEP_MINUTES), DAY_MINUTES);
    setValue('minutes', typedHours(minutes), { shouldValidate: Boolean(error) });
  }

  return (
    <div className="flex flex-col gap-2">
      <Labelled label={t.hours} hint={t.hoursHint} error={error}>
        {(control) => (
          <div className="flex items-center gap-3">
            <IconButton icon={Minus} label={t.less} className={STEP_BUTTON} onClick={() => step(-STEP_MINUTES)} />
            <input
              inputMode="decimal"
              autoComplete="off"
              className="control text-center font-display text-3xl font-extrabold"
              {...control}
              {...input}
            />
            <IconButton icon={Plus} label={t.more} className={STEP_BUTTON} onClick={() => step(STEP_MINUTES)} />
          </div>
        )}
      </Labelled>
      <p role="status" className="rounded-control bg-warning-soft px-3 py-2 text-sm empty:hidden">
        {logged > 0 && t.alreadyLogged(formatMinutes(logged))}
      </p>
    </div>
  );
}

export function DayFields(task: EntryTask): ReactNode {
  const t = useText(workRecordsText).form;
  const { today, yesterday } = useText(commonText).dates;
  const language = useLanguage();
  const values = useFormContext<EntryValues>().watch();
  const isTyped = values.day === 'other';
  return (
    <>
      {hasQuickDays(task) && (
        <Chips
          name="day"
          label={t.day}
          options={{ today, yesterday, other: t.otherDay }}
          hint={isTyped ? undefined : formatDay(chosenDay(values, task.record.today), language)}
        />
      )}
      {isTyped && <TextField name="date" type="date" label={t.date} max={latestDay(task)} />}
    </>
  );
}

export function PaymentFields(): ReactNode {
  const t = useText(workRecordsText).form;
  return (
    <>
      <MoneyField name="cents" label={t.amount} />
      <Chips name="method" label={t.method} options={useText(jobsText).payMethods} />
    </>
  );
}

export function ChangeFields({ record: { currentRate, status } }: { record: WorkRecord }): ReactNode {
  const t = useText(workRecordsText).form;
  const language = useLanguage();
  const isFixed = currentRate.type === 'fixed';
  const hint = isFixed && status === 'cancelled' ? t.settlementHint : t.newRateHint(formatRate(currentRate, language));
  return (
    <>
      <TextArea name="note" label={t.change} rows={3} />
      <MoneyField name="cents" label={t.newRates[currentRate.type]} hint={hint} isOptional />
      {!isFixed && <TextField name="date" type="date" label={t.from} />}
    </>
  );
}
