import { useInfiniteQuery } from '@tanstack/react-query';
import { type ComponentProps, type ReactNode, useEffect } from 'react';
import { JobCard } from '@/features/hiring/jobs/web';
import { ownRecordsQuery } from '@/features/work/work-records/web/queries';
import { itemsOf } from '@/platform/web/api/paged-query';

type AgreedJobCardProps = ComponentProps<typeof JobCard> & { workRecordId: string | null };

/** A job's card, which after a hire shows the terms in force instead of the post's. */
export function AgreedJobCard({ workRecordId, job, ...card }: AgreedJobCardProps): ReactNode {
  // All the cards of a list share this one read.
  const { data, hasNextPage, isFetching, isError, fetchNextPage } = useInfiniteQuery({
    ...ownRecordsQuery({}),
    enabled: workRecordId !== null,
  });
  const terms = itemsOf(data).find(({ id }) => id === workRecordId)?.currentTerms;
  const isOnLaterPage = workRecordId !== null && !terms && hasNextPage && !isFetching && !isError;

  useEffect(() => {
    if (isOnLaterPage) void fetchNextPage({ cancelRefetch: false });
  }, [isOnLaterPage, fetchNextPage]);

  if (!terms) return <JobCard job={job} {...card} />;
  const { rate, when, city, state } = terms;
  return <JobCard job={{ ...job, when, city, state, pay: { type: rate.type, minCents: rate.cents } }} {...card} />;
}
