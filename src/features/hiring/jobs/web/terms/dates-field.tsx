import { ChevronLeft, ChevronRight } from 'lucide-react';
import { type ReactNode, useId, useState } from 'react';
import { useFormContext } from 'react-hook-form';
import { formatDay } from '@/platform/shared/dates';
import { addDays, eachDay, localDay, WEEKDAYS, weekdayOf } from '@/platform/shared/days';
import { LOCALES } from '@/platform/shared/language';
import { useLanguage, useText } from '@/platform/web/language';
import { IconButton } from '@/platform/web/ui/button';
import { FieldNote, LabelText } from '@/platform/web/ui/labelled';
import { formatWeekdays } from '../../domain/format';
import { termsText } from '../../locales/terms';
import type { WhenValues } from './when-values';

const monthOf = (day: string): string => `${day.slice(0, 7)}-01`;

/** A month at a time, in which a tap adds or removes a work day. */
export function DatesField({ dates }: { dates: string[] }): ReactNode {
  const t = useText(termsText);
  const language = useLanguage();
  const id = useId();
  const { setValue, formState } = useFormContext<{ when: WhenValues }>();
  const today = localDay();
  const [month, setMonth] = useState(monthOf(dates.find((day) => day >= today) ?? today));
  const nextMonth = monthOf(addDays(month, 31));
  const errors = formState.errors.when;
  const error = errors?.date?.message ?? errors?.dates?.message;

  function toggle(day: string): void {
    setValue('when.dates', dates.includes(day) ? dates.filter((other) => other !== day) : [...dates, day].toSorted());
  }

  return (
    <fieldset aria-describedby={id} className="flex max-w-sm min-w-0 flex-col gap-1.5">
      <legend>
        <LabelText label={t.dates} />
      </legend>
      <div className="flex items-center justify-between">
        <IconButton icon={ChevronLeft} label={t.earlierMonth} onClick={() => setMonth(monthOf(addDays(month, -1)))} />
        <p aria-live="polite" className="font-semibold first-letter:uppercase">
          {new Date(month).toLocaleDateString(LOCALES[language], { timeZone: 'UTC', month: 'long', year: 'numeric' })}
        </p>
        <IconButton icon={ChevronRight} label={t.laterMonth} onClick={() => setMonth(nextMonth)} />
      </div>
      <div className="grid grid-cols-7 gap-0.5 text-center">
        {WEEKDAYS.map((weekday) => (
          <span key={weekday} aria-hidden className="text-sm text-muted">
            {formatWeekdays([weekday], language)}
          </span>
        ))}
        {eachDay(month, addDays(nextMonth, -1)).map((day) => (
          <label
            key={day}
            style={{ gridColumnStart: WEEKDAYS.indexOf(weekdayOf(day)) + 1 }}
            className={`relative flex min-h-11 items-center justify-center rounded-control outline-offset-2 outline-accent hover:bg-sunken has-checked:bg-accent has-checked:font-bold has-checked:text-on-accent has-focus-visible:outline-2 ${day < today ? 'text-muted' : 'font-medium'}`}
          >
            {/* The server reports a day that has passed under this name. */}
            <input
              type="checkbox"
              name="when.date"
              aria-label={formatDay(day, language, today)}
              aria-invalid={Boolean(error)}
              checked={dates.includes(day)}
              onChange={() => toggle(day)}
              className="absolute inset-0 size-full cursor-pointer opacity-0"
            />
            {Number(day.slice(8))}
          </label>
        ))}
      </div>
      <FieldNote id={id} error={error} />
    </fieldset>
  );
}
