import { type ReactNode, useEffect } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { formatDay } from '@/platform/shared/dates';
import { addDays, eachDay, weekdayOf } from '@/platform/shared/days';
import { Checkbox, Chips } from '@/platform/web/forms/choices';
import { SelectField, TextField } from '@/platform/web/forms/fields';
import { useLanguage, useText } from '@/platform/web/language';
import { formatWeekdays } from '../../domain/format';
import { jobsText } from '../../locales';
import { termsText } from '../../locales/terms';
import { DatesField } from './dates-field';
import { WhenSummary } from './when-summary';
import { reachesWeekend, type WhenValues, whenValuesOf } from './when-values';

const A_MONDAY = '2024-01-01';
const PAIR = 'grid gap-3 min-[26rem]:grid-cols-2';

/** For a form whose values hold `when: whenValuesOf(…)`, and whose `toInput` reads it with `toWhen`. */
export function WhenFields(): ReactNode {
  const { fields, timings } = useText(jobsText);
  const t = useText(termsText);
  const { formState, trigger, setValue } = useFormContext<{ when: WhenValues }>();
  const when = useWatch<{ when: WhenValues }, 'when'>({ name: 'when' });

  useEffect(() => {
    // A draft that release 1 left on this device has only a first day, a time and a count.
    if (when.dates) return;
    const { type, date, time, days } = when;
    setValue('when', { ...whenValuesOf({ type: 'dated', date, time, days: Number(days) || 1 }), type, stored: null });
  }, [when, setValue]);

  return (
    // One choice can mend the error of another field, which the form would leave standing.
    <div className="flex flex-col gap-4" onChange={() => formState.isSubmitted && trigger('when')}>
      <Chips name="when.type" label={fields.when} options={timings} />
      {when.type === 'dated' && when.dates && (
        <>
          <Chips name="when.shape" label={t.shape} options={t.shapes} />
          {when.shape === 'one' && (
            <div className={PAIR}>
              <TextField name="when.date" type="date" label={t.day} />
            </div>
          )}
          {when.shape === 'row' && <RowFields when={when} />}
          {when.shape === 'dates' && <DatesField dates={when.dates} />}
          {when.shape === 'repeats' && <RepeatFields when={when} />}
          <div className="grid grid-cols-2 items-start gap-3">
            <TextField name="when.time" type="time" label={fields.time} isOptional />
            <TextField name="when.endTime" type="time" label={t.endTime} isOptional />
          </div>
          <WhenSummary values={when} />
        </>
      )}
    </div>
  );
}

function RowFields({ when }: { when: WhenValues }): ReactNode {
  const { fields } = useText(jobsText);
  const t = useText(termsText);
  return (
    <>
      <div className={PAIR}>
        <TextField name="when.date" type="date" label={fields.date} />
        <TextField name="when.days" inputMode="numeric" label={fields.days} />
      </div>
      {reachesWeekend(when) && <Chips name="when.weekends" label={t.weekends} options={t.weekendChoices} />}
    </>
  );
}

function RepeatFields({ when: { every, weekdays, ends, stored } }: { when: WhenValues }): ReactNode {
  const { fields } = useText(jobsText);
  const t = useText(termsText);
  const language = useLanguage();
  const week = eachDay(A_MONDAY, addDays(A_MONDAY, 6)).map(weekdayOf);
  const exceptions = (['skipped', 'added'] as const).flatMap((kind) =>
    stored?.[kind]?.length ? t[kind](stored[kind].map((day) => formatDay(day, language)).join('; ')) : [],
  );
  return (
    <>
      <div className={PAIR}>
        <TextField name="when.date" type="date" label={fields.date} />
        <SelectField
          name="when.every"
          label={t.every}
          hint={every === 'month' ? t.monthHint : undefined}
          options={t.repeats}
        />
      </div>
      <Chips
        name="when.weekdays"
        label={t.weekdays}
        hint={weekdays.length === 0 ? t.weekdaysHint : undefined}
        options={Object.fromEntries(week.map((day) => [day, formatWeekdays([day], language)]))}
        allowsMany
      />
      <div className={PAIR}>
        <SelectField name="when.ends" label={t.ends} options={t.endings} />
        {ends === 'until' && <TextField name="when.until" type="date" label={t.until} />}
        {ends === 'count' && <TextField name="when.days" inputMode="numeric" label={fields.days} />}
      </div>
      {exceptions.length > 0 && (
        <Checkbox name="when.keepsExceptions" label={t.keepsExceptions} hint={exceptions.join(' ')} />
      )}
    </>
  );
}
