import { useQuery } from '@tanstack/react-query';
import { ChartColumn } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { LockedFeature } from '@/features/account/billing/web';
import type { JobCard } from '@/features/hiring/jobs/domain/job';
import { jobsText } from '@/features/hiring/jobs/locales';
import { formatDay } from '@/platform/shared/dates';
import { formatDollars } from '@/platform/shared/money';
import { useLanguage, useText } from '@/platform/web/language';
import { IconButton } from '@/platform/web/ui/button';
import { Dialog } from '@/platform/web/ui/dialog';
import { Figure, Figures } from '@/platform/web/ui/figures';
import { Loaded } from '@/platform/web/ui/loaded';
import { analyticsText } from '../locales';
import { OverTime } from './over-time';
import { jobAnalyticsQuery } from './queries';

const COLORS = { views: 'info', applications: 'accent', offers: 'success' } as const;
const MEASURES = ['views', 'applications', 'offers'] as const;

export function JobAnalyticsButton({ job: { id, title } }: { job: JobCard }): ReactNode {
  const t = useText(analyticsText);
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <IconButton icon={ChartColumn} label={t.job.open(title)} className="text-accent" onClick={() => setOpen(true)} />
      {isOpen && (
        <Dialog title={t.title} description={title} isWide onClose={() => setOpen(false)}>
          <LockedFeature feature="job-analytics">
            <JobCharts jobId={id} />
          </LockedFeature>
        </Dialog>
      )}
    </>
  );
}

function JobCharts({ jobId }: { jobId: string }): ReactNode {
  const t = useText(analyticsText);
  const { payUnits } = useText(jobsText);
  const language = useLanguage();
  return (
    <Loaded query={useQuery(jobAnalyticsQuery(jobId))}>
      {({ days, offerRanges, ...totals }) => (
        <>
          <Figures layout="four">
            {([...MEASURES, 'hires'] as const).map((name) => (
              <Figure key={name} label={t.figures[name]} value={totals[name]} />
            ))}
          </Figures>
          <OverTime
            title={t.job.byDay}
            unit={t.day}
            labels={days.map(({ day }) => formatDay(day, language))}
            series={MEASURES.map((name) => ({
              name: t.figures[name],
              color: COLORS[name],
              values: days.map((day) => day[name]),
            }))}
            format={String}
          />
          {offerRanges.map((range) => (
            <div key={range.type} className="flex flex-col gap-2">
              <h3 className="font-bold">{t.job.offers(payUnits[range.type])}</h3>
              <Figures>
                {(['lowest', 'median', 'highest'] as const).map((name) => (
                  <Figure key={name} label={t.job[name]} value={formatDollars(range[name])} />
                ))}
              </Figures>
            </div>
          ))}
          <p className="text-sm text-muted">{t.funnelHint}</p>
        </>
      )}
    </Loaded>
  );
}
