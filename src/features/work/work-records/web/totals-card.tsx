import { clsx } from 'clsx';
import { CircleCheck, Hourglass, type LucideIcon, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatDollars } from '@/platform/shared/money';
import { useLanguage, useText } from '@/platform/web/language';
import { Badge } from '@/platform/web/ui/badge';
import { TONES, type Tone } from '@/platform/web/ui/tones';
import { describeUnsettled, formatMinutes } from '../domain/format';
import type { WorkRecord } from '../domain/record';
import { workRecordsText } from '../locales';

const UNSETTLED: ['waiting' | 'disputed', Tone, LucideIcon][] = [
  ['waiting', 'info', Hourglass],
  ['disputed', 'danger', TriangleAlert],
];

/** `children` are the buttons that add entries. */
export function TotalsCard({ record, children }: { record: WorkRecord; children: ReactNode }): ReactNode {
  const t = useText(workRecordsText).totals;
  const language = useLanguage();
  const { earnedCents, paidCents, owedCents, minutes, terms, disputed } = record;
  const parts = {
    [t.earned]: formatDollars(earnedCents),
    [t.paid]: formatDollars(paidCents),
    [t.time]: formatMinutes(minutes),
  };
  return (
    <section aria-label={t.title} className="card flex flex-col gap-3 p-4 lg:p-6">
      <dl className="grid grid-cols-[repeat(3,auto)] gap-x-3 gap-y-3">
        <div className="col-span-3 border-b border-line pb-3">
          <dt className="font-semibold text-muted">{owedCents < 0 ? t.ahead : t.owed}</dt>
          <dd className="flex flex-wrap items-center gap-3">
            <span className={clsx('font-display text-4xl font-extrabold tabular-nums', owedCents > 0 && 'text-accent')}>
              {formatDollars(Math.abs(owedCents))}
            </span>
            {earnedCents > 0 && owedCents === 0 && disputed.count === 0 && (
              <Badge tone="success" icon={CircleCheck}>
                {t.settled}
              </Badge>
            )}
          </dd>
        </div>
        {Object.entries(parts).map(([label, value]) => (
          <div key={label}>
            <dt className="text-sm text-muted">{label}</dt>
            <dd className="text-lg font-bold tabular-nums">{value}</dd>
          </div>
        ))}
      </dl>
      {UNSETTLED.filter(([kind]) => record[kind].count > 0).map(([kind, tone, Icon]) => (
        <p key={kind} className={clsx('flex gap-2 rounded-control px-3 py-2 text-sm', TONES[tone])}>
          <Icon className="mt-0.5 size-4" />
          <span>
            <b>{`${t[kind]}: `}</b>
            <span className="text-ink">{describeUnsettled(record[kind], language)}</span>
          </span>
        </p>
      ))}
      {children}
      <p className="text-sm text-muted">{t.rules[terms.rate.type]}</p>
    </section>
  );
}
