import { clsx } from 'clsx';
import { Star } from 'lucide-react';
import { type ReactNode, useId } from 'react';
import { useWatch } from 'react-hook-form';
import { useField } from '@/platform/web/forms/use-field';
import { useText } from '@/platform/web/language';
import { FieldNote, LabelText } from '@/platform/web/ui/labelled';
import { RATINGS } from '../domain/rules';
import { reviewsText } from '../locales';

const starClass = (isLit: boolean): string => (isLit ? 'fill-current text-warning' : 'text-edge');

export function Stars({ rating }: { rating: number }): ReactNode {
  return (
    <span role="img" aria-label={useText(reviewsText).stars(rating)} className="inline-flex gap-0.5">
      {RATINGS.map((star) => (
        <Star key={star} className={clsx('size-4', starClass(star <= rating))} />
      ))}
    </span>
  );
}

/** Five radios under five stars. Like any radio, it holds its value as text. */
export function RatingField({ name }: { name: string }): ReactNode {
  const t = useText(reviewsText);
  const { input, error } = useField(name);
  const rating = Number(useWatch({ name }));
  const noteId = useId();
  return (
    <fieldset aria-describedby={noteId} className="min-w-0">
      <legend>
        <LabelText label={t.write.rating} />
        <span className="text-muted">{rating > 0 && `: ${t.write.verdicts[rating - 1]}`}</span>
      </legend>
      <div className="-ml-1.5 flex">
        {RATINGS.map((star) => (
          <span key={star} className="relative rounded-control p-1.5 outline-accent has-focus-visible:outline-2">
            <Star strokeWidth={1.5} className={clsx('size-9', starClass(star <= rating))} />
            <input
              type="radio"
              value={star}
              aria-label={t.stars(star)}
              aria-invalid={Boolean(error)}
              className="absolute inset-0 size-full cursor-pointer opacity-0"
              {...input}
            />
          </span>
        ))}
      </div>
      <FieldNote id={noteId} error={error} />
    </fieldset>
  );
}
