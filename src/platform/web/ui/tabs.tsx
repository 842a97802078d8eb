import type { ReactNode } from 'react';

interface TabsProps<T extends string> {
  label: string;
  options: Partial<Record<T, ReactNode>>;
  value: T;
  onChange(value: NoInfer<T>): void;
}

/** A row of views, one of them chosen. It wraps when it is too long, so that none is hidden. */
export function Tabs<T extends string>({ label, options, value, onChange }: TabsProps<T>): ReactNode {
  return (
    <fieldset
      aria-label={label}
      className="flex max-w-full min-w-0 flex-wrap rounded-control bg-sunken p-0.5 sm:self-start print:hidden"
    >
      {(Object.keys(options) as T[]).map((option) => (
        <button
          key={option}
          type="button"
          aria-pressed={option === value}
          onClick={() => onChange(option)}
          className="inline-flex min-h-10 min-w-11 shrink-0 grow items-center justify-center gap-1.5 rounded-[calc(var(--radius-control)-2px)] px-2 text-sm font-semibold text-muted sm:px-3.5 sm:text-base -outline-offset-2 aria-pressed:bg-surface aria-pressed:text-ink aria-pressed:ring-1 aria-pressed:ring-edge/60"
        >
          {options[option]}
        </button>
      ))}
    </fieldset>
  );
}
