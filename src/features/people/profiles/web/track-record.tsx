import { clsx } from 'clsx';
import { BadgeDollarSign, ClockAlert, Hammer, type LucideIcon, Reply, Star } from 'lucide-react';
import type { ReactNode } from 'react';
import { useText } from '@/platform/web/language';
import type { TrackRecord } from '../domain/track-record';
import { trackRecordText } from '../locales/track-record';

interface TrackRecordProps {
  record: TrackRecord;
}

function Mark({ icon: Icon, tint, children }: { icon: LucideIcon; tint?: string; children: ReactNode }): ReactNode {
  return (
    <span className={clsx('inline-flex gap-1.5', tint)}>
      <Icon className={clsx('mt-0.5 size-4', !tint && 'text-muted')} />
      {children}
    </span>
  );
}

/** Whether this hirer pays. */
export function PayRecord({ record: { paidJobs, unpaidJobs } }: TrackRecordProps): ReactNode {
  const t = useText(trackRecordText);
  const all = paidJobs + unpaidJobs;
  const verdict = unpaidJobs > 0 ? 'font-semibold text-warning' : 'font-semibold text-success';
  return (
    <Mark icon={BadgeDollarSign} tint={all > 0 ? verdict : 'text-muted'}>
      {all > 0 ? t.paid(paidJobs, all) : t.noPay}
    </Mark>
  );
}

interface TrackRecordLineProps extends TrackRecordProps {
  /** The part that the reader is judging them for. Having no history in that part is said, and not left blank. */
  as?: 'hirer' | 'worker';
  className?: string;
  /** Goes first on the line. */
  children?: ReactNode;
}

export function TrackRecordLine({ record, as, className, children }: TrackRecordLineProps): ReactNode {
  const t = useText(trackRecordText);
  const { rating, reviewCount, completedJobs, paidJobs, unpaidJobs, unansweredJobs, replyPercent } = record;
  return (
    <div className={clsx('flex flex-wrap content-start gap-x-4 gap-y-1 text-sm empty:hidden', className)}>
      {children}
      {rating !== null && (
        <span className="inline-flex items-center gap-1.5">
          <Star className="size-4 fill-current text-warning" />
          <b role="img" aria-label={t.stars(rating.toFixed(1))}>
            {rating.toFixed(1)}
          </b>
          <span className="text-muted">{t.reviews(reviewCount)}</span>
        </span>
      )}
      {(as ? as === 'worker' : completedJobs > 0) && (
        <Mark icon={Hammer}>{completedJobs > 0 ? t.completed(completedJobs) : t.noWork}</Mark>
      )}
      {(as ? as === 'hirer' : paidJobs + unpaidJobs > 0) && <PayRecord record={record} />}
      {as !== 'worker' && replyPercent !== null && <Mark icon={Reply}>{t.replies(replyPercent)}</Mark>}
      {unansweredJobs > 0 && (
        <Mark icon={ClockAlert} tint="text-warning">
          {t.unanswered(unansweredJobs)}
        </Mark>
      )}
    </div>
  );
}
