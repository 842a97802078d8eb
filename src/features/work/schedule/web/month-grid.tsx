import { clsx } from 'clsx';
import { ChevronLeft, ChevronRight, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatDay } from '@/platform/shared/dates';
import { eachDay } from '@/platform/shared/days';
import { addMonths, daysOfMonth, formatMonth } from '@/platform/shared/months';
import { useLanguage, useText } from '@/platform/web/language';
import { IconButton } from '@/platform/web/ui/button';
import type { Entry, Schedule } from '../domain/contract';
import { scheduleText } from '../locales';

const SUNDAY_TO_SATURDAY = eachDay('2023-01-01', '2023-01-07');
const DAY = 'flex h-12 flex-col items-center gap-0.5 rounded-control pt-1';
const MARKS: Record<Entry['kind'], string> = { work: 'h-1.5 w-3.5 bg-accent', visit: 'size-1.5 bg-info' };

interface MonthGridProps {
  schedule: Schedule;
  chosen?: string;
  onChoose(day?: string): void;
  onMonth(month: string): void;
}

export function MonthGrid({
  schedule: { month, today, entries },
  chosen,
  onChoose,
  onMonth,
}: MonthGridProps): ReactNode {
  const t = useText(scheduleText);
  const language = useLanguage();
  const { from, to } = daysOfMonth(month);
  const kinds = ['work', 'visit'] as const;

  function cell(day: string): ReactNode {
    const own = entries.filter(({ date }) => date === day);
    const look = clsx(DAY, day === today && 'ring-2 ring-accent ring-inset');
    if (own.length === 0) return <span className={clsx(look, 'text-muted')}>{Number(day.slice(8))}</span>;
    const hasClash = own.some(({ clashesWith }) => clashesWith.length > 0);
    return (
      <button
        type="button"
        aria-label={[formatDay(day, language), t.entries(own.length), hasClash && t.clash.badge]
          .filter(Boolean)
          .join(', ')}
        aria-pressed={day === chosen}
        className={clsx(
          look,
          'w-full font-bold aria-pressed:bg-ink aria-pressed:text-surface',
          hasClash ? 'bg-warning-soft' : 'bg-sunken',
        )}
        onClick={() => onChoose(day === chosen ? undefined : day)}
      >
        {Number(day.slice(8))}
        <span className="flex h-3 items-center gap-0.5">
          {hasClash ? (
            <TriangleAlert className="size-3.5" />
          ) : (
            kinds.map(
              (kind) =>
                own.some((entry) => entry.kind === kind) && (
                  <span key={kind} className={clsx('rounded-full', MARKS[kind])} />
                ),
            )
          )}
        </span>
      </button>
    );
  }

  return (
    <div className="card flex flex-col gap-1 p-2 pb-3 lg:p-4">
      <div className="flex items-center justify-between">
        <IconButton icon={ChevronLeft} label={t.previous} onClick={() => onMonth(addMonths(month, -1))} />
        <h2 aria-live="polite" className="text-lg first-letter:uppercase">
          {formatMonth(month, language)}
        </h2>
        <IconButton icon={ChevronRight} label={t.next} onClick={() => onMonth(addMonths(month, 1))} />
      </div>
      <div aria-hidden className="grid grid-cols-7 text-center text-xs font-semibold text-muted">
        {SUNDAY_TO_SATURDAY.map((day) => (
          <span key={day}>{formatDay(day, language).slice(0, 3)}</span>
        ))}
      </div>
      <div className="grid grid-cols-7 gap-0.5">
        {eachDay(from, to).map((day) => (
          <div key={day} style={{ gridColumnStart: new Date(day).getUTCDay() + 1 }}>
            {cell(day)}
          </div>
        ))}
      </div>
      <p aria-hidden className="mt-1 flex gap-4 px-2 text-sm">
        {kinds.map((kind) => (
          <span key={kind} className="inline-flex items-center gap-1.5">
            <span className={clsx('rounded-full', MARKS[kind])} />
            {t.kinds[kind]}
          </span>
        ))}
      </p>
    </div>
  );
}
