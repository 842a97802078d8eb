import { CalendarCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatDay } from '@/platform/shared/dates';
import { addDays, localDay } from '@/platform/shared/days';
import { readInput } from '@/platform/web/forms/read-input';
import { useLanguage, useText } from '@/platform/web/language';
import { formatHoursOfDay } from '../../domain/format';
import { when as whenSchema } from '../../domain/when';
import { allWorkDays, workDaysIn } from '../../domain/work-days';
import { jobsText } from '../../locales';
import { termsText } from '../../locales/terms';
import { toWhen, type WhenValues } from './when-values';

const DAYS_NAMED = 3;

/** Says what the choices come to, so that a wrong last day shows before it is sent. */
export function WhenSummary({ values }: { values: WhenValues }): ReactNode {
  const t = useText(termsText);
  const { problems } = useText(jobsText);
  const language = useLanguage();
  const reading = readInput(values, whenSchema, toWhen);
  const lines: string[] = [];

  if ('input' in reading && reading.input.type === 'dated') {
    const when = reading.input;
    const name = (day: string): string => formatDay(day, language, localDay());
    const all = allWorkDays(when);
    const last = all?.at(-1);
    const days = all ?? workDaysIn(when, { from: when.date, to: addDays(when.date, 31 * (DAYS_NAMED + 1)) });
    if (all && !last) lines.push(problems.noWorkDay);
    else if (values.shape !== 'one') {
      lines.push(all && last ? `${t.count(all.length)} · ${t.lastDay(name(last))}` : t.noEnd);
      const named = days.slice(0, DAYS_NAMED).map((day) => formatDay(day, language, when.date));
      if (values.shape !== 'row') lines.push(`${named.join(' · ')}${days.length > DAYS_NAMED ? '…' : ''}`);
    }
    const length = formatHoursOfDay({ minutes: when.minutes }, language);
    if (length) lines.push((values.endTime && values.endTime <= values.time ? t.nextDay : t.sameDay)(length));
  }

  return (
    <div aria-live="polite" className="flex gap-3 rounded-control bg-sunken p-3 empty:hidden">
      {lines.length > 0 && (
        <>
          <CalendarCheck className="mt-0.5 text-accent" />
          <div>
            {lines.map((line) => (
              <p key={line} className="text-sm text-muted first:text-base first:font-semibold first:text-ink">
                {line}
              </p>
            ))}
          </div>
        </>
      )}
    </div>
  );
}
