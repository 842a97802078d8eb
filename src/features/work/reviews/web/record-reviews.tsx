import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useMe } from '@/features/account/accounts/web';
import { counterpartOf, type RecordSummary } from '@/features/work/work-records/domain/record';
import { otherParty } from '@/features/work/work-records/domain/rules';
import { formatDate } from '@/platform/shared/dates';
import { TextArea } from '@/platform/web/forms/fields';
import { Form } from '@/platform/web/forms/form';
import { useAppForm } from '@/platform/web/forms/use-app-form';
import { useLanguage, useText } from '@/platform/web/language';
import { Loaded } from '@/platform/web/ui/loaded';
import { Section } from '@/platform/web/ui/page';
import { reviewInput } from '../domain/contract';
import { reviewsText } from '../locales';
import { recordReviewsQuery, reviewsApi } from './queries';
import { ReviewItem } from './review-item';
import { RatingField } from './stars';

/** On an ended record: the form for the reader's review, and then both reviews. */
export function RecordReviews({ record }: { record: RecordSummary }): ReactNode {
  const t = useText(reviewsText);
  return (
    <Loaded query={useQuery(recordReviewsQuery(record.id))}>
      {({ mine, theirs, writeBy, canWrite }) => {
        if (canWrite) return <WriteReview record={record} writeBy={writeBy} />;
        if (!mine && !theirs) return null;
        return (
          <Section title={t.title}>
            <div className="-my-3 divide-y divide-line">
              {theirs && <ReviewItem review={theirs} />}
              {mine && <ReviewItem review={mine} />}
            </div>
          </Section>
        );
      }}
    </Loaded>
  );
}

function WriteReview({ record, writeBy }: { record: RecordSummary; writeBy: string | null }): ReactNode {
  const t = useText(reviewsText).write;
  const language = useLanguage();
  const { name } = counterpartOf(record);
  const form = useAppForm({
    defaultValues: { rating: '', text: '' },
    schema: reviewInput,
    toInput: ({ rating, text }) => ({ id: record.id, rating: Number(rating), text }),
    draft: `${useMe().id}:review:${record.id}`,
    submit: reviewsApi.write,
    done: t.sent,
  });
  return (
    <Section title={t.title(name)}>
      <p className="text-muted">{writeBy ? t.theyWrote(name, formatDate(writeBy, language)) : t.blind}</p>
      <Form form={form} submitLabel={t.send}>
        <RatingField name="rating" />
        <TextArea name="text" label={t.text} hint={t.hints[otherParty(record.party)]} rows={3} />
      </Form>
    </Section>
  );
}
