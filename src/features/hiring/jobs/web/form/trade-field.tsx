import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useEffect, useState } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { tradeQuery } from '@/features/reference/search/web';
import { useTradeOptions } from '@/features/reference/trades/web';
import { SelectField } from '@/platform/web/forms/fields';
import { useText } from '@/platform/web/language';
import { useSettled } from '@/platform/web/use-settled';
import { jobsText } from '../../locales';
import type { JobValues } from './job-values';

/** Follows the title until the poster chooses a trade. */
export function TradeField(): ReactNode {
  const t = useText(jobsText);
  const { setValue, getValues } = useFormContext<JobValues>();
  const [title, category] = useWatch<JobValues, ['title', 'category']>({ name: ['title', 'category'] });
  const { data: trade } = useQuery(tradeQuery(useSettled(title.trim().slice(0, 200))));
  const [suggested, setSuggested] = useState('');

  useEffect(() => {
    if (!trade || trade === suggested || getValues('category') !== suggested) return;
    setValue('category', trade, { shouldValidate: true });
    setSuggested(trade);
  }, [trade, suggested, getValues, setValue]);

  return (
    <SelectField
      name="category"
      label={t.fields.category}
      hint={category && category === suggested ? t.form.tradeFromTitle : undefined}
      none={t.form.chooseTrade}
      options={useTradeOptions()}
    />
  );
}
