import type { ReactNode } from 'react';

interface Bar {
  id: string;
  label: string;
  value: number;
  shown: string;
}

/** Bars with their names and numbers written out, so they need no table beside them and long names can wrap. */
export function BarList({ bars, empty }: { bars: Bar[]; empty?: string }): ReactNode {
  if (bars.length === 0) return <p className="text-muted">{empty}</p>;
  const longest = Math.max(1, ...bars.map(({ value }) => value));
  return (
    <dl className="flex flex-col gap-3">
      {bars.map(({ id, label, value, shown }) => (
        <div key={id} className="grid grid-cols-[minmax(0,1fr)_auto] gap-x-3 gap-y-1">
          <dt>{label}</dt>
          <dd className="font-bold tabular-nums">{shown}</dd>
          <dd aria-hidden className="col-span-2 h-2.5 rounded-full bg-sunken">
            <div className="h-full rounded-full bg-accent" style={{ width: `${(100 * value) / longest}%` }} />
          </dd>
        </div>
      ))}
    </dl>
  );
}
