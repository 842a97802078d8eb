import { useInfiniteQuery } from '@tanstack/react-query';
import { Star } from 'lucide-react';
import type { ReactNode } from 'react';
import { LockedFeature } from '@/features/account/billing/web';
import { useText } from '@/platform/web/language';
import { Section } from '@/platform/web/ui/page';
import { PagedList } from '@/platform/web/ui/paged-list';
import { RATINGS } from '../domain/rules';
import { reviewsText } from '../locales';
import { reviewsAboutQuery } from './queries';
import { ReviewItem } from './review-item';

export function ProfileReviews({ userId }: { userId: string }): ReactNode {
  const t = useText(reviewsText);
  const reviews = useInfiniteQuery(reviewsAboutQuery(userId));
  const { counts = [], withheld = 0 } = reviews.data?.pages[0] ?? {};
  return (
    <Section title={t.title}>
      <RatingSpread counts={counts} />
      {withheld > 0 && <LockedFeature feature="contractor-reviews" />}
      <PagedList
        query={reviews}
        empty={withheld === 0 && <p className="text-muted">{t.empty}</p>}
        className="-mb-4 divide-y divide-line border-t border-line"
      >
        {(review) => <ReviewItem review={review} />}
      </PagedList>
    </Section>
  );
}

/** The average beside a bar for each rating. `counts` starts at one star. */
function RatingSpread({ counts }: { counts: number[] }): ReactNode {
  const t = useText(reviewsText);
  const rows = RATINGS.map((stars) => ({ stars, count: counts[stars - 1] ?? 0 })).toReversed();
  const total = rows.reduce((sum, { count }) => sum + count, 0);
  if (total === 0) return null;
  const average = rows.reduce((sum, { stars, count }) => sum + stars * count, 0) / total;
  return (
    <div className="flex max-w-md items-center gap-5">
      <p className="shrink-0 text-center">
        <span className="flex items-center gap-1.5 font-display text-4xl font-extrabold">
          {average.toFixed(1)}
          <Star className="size-6 fill-current text-warning" />
        </span>
        <span className="text-sm text-muted">{t.count(total)}</span>
      </p>
      <div className="grow text-sm text-muted tabular-nums">
        {rows.map(({ stars, count }) => (
          <div key={stars} role="img" aria-label={t.share(t.stars(stars), count)} className="flex items-center gap-2">
            {stars}
            <span className="h-2 grow overflow-hidden rounded-full bg-sunken">
              <span className="block h-full rounded-full bg-warning" style={{ width: `${(100 * count) / total}%` }} />
            </span>
            <span className="min-w-5">{count}</span>
          </div>
        ))}
      </div>
    </div>
  );
}
