import { useInfiniteQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { formatRelativeDate } from '@/platform/shared/dates';
import { useLanguage, useText } from '@/platform/web/language';
import { Section } from '@/platform/web/ui/page';
import { PagedList } from '@/platform/web/ui/paged-list';
import { jobsText } from '../locales';
import { JobCard } from './job-card';
import { hirerJobsQuery } from './queries';

/** On a hirer's profile. */
export function HirerJobs({ hirerId }: { hirerId: string }): ReactNode {
  const { hirer: t, failed } = useText(jobsText);
  const language = useLanguage();
  return (
    <Section title={t.title}>
      <PagedList
        query={useInfiniteQuery(hirerJobsQuery(hirerId))}
        failed={failed.list}
        empty={<p className="text-muted">{t.empty}</p>}
      >
        {(job) => <JobCard job={job} footer={formatRelativeDate(job.createdAt, language)} />}
      </PagedList>
    </Section>
  );
}
