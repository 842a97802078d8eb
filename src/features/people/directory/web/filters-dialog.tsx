import { type FormEvent, type ReactNode, useState } from 'react';
import { useMe } from '@/features/account/accounts/web';
import { LockedFeature } from '@/features/account/billing/web';
import { profilesText } from '@/features/people/profiles/locales';
import { verificationText } from '@/features/people/verification/locales';
import { PlaceField, RadiusField } from '@/features/reference/places/web';
import { useTradeOptions } from '@/features/reference/trades/web';
import { useText } from '@/platform/web/language';
import { Button } from '@/platform/web/ui/button';
import { Dialog } from '@/platform/web/ui/dialog';
import { Labelled } from '@/platform/web/ui/labelled';
import { Select, type SelectProps } from '@/platform/web/ui/select';
import { directoryText } from '../locales';
import { filtersFrom, type Params } from './filters';

const RATES = [20, 25, 30, 40, 50, 75, 100];
const RATINGS = [3, 4, 4.5];
const YEARS = [1, 3, 5, 10, 20];

const named = (values: number[], name: (value: number) => string): [string, string][] =>
  values.map((value) => [String(value), name(value)]);

interface FiltersDialogProps {
  params: Params;
  onApply(params: Params): void;
  onClose(): void;
}

export function FiltersDialog({ params, onApply, onClose }: FiltersDialogProps): ReactNode {
  const t = useText(directoryText);
  const { languages } = useText(profilesText);
  const { badges } = useText(verificationText);
  const me = useMe();
  const trades = useTradeOptions();
  const [draft, setDraft] = useState(params);
  const change = (changes: Params): void => setDraft({ ...draft, ...changes });
  const { type, location, radius } = filtersFrom(draft, me);

  function choice(name: keyof Params, label: string, options: SelectProps['options'], none?: string): ReactNode {
    return (
      <Labelled label={label}>
        {(control) => (
          <Select
            {...{ ...control, options, none }}
            value={draft[name] ?? ''}
            onChange={({ target }) => change({ [name]: target.value || undefined })}
          />
        )}
      </Labelled>
    );
  }

  function apply(event: FormEvent): void {
    event.preventDefault();
    onApply(draft);
  }

  return (
    <Dialog title={t.filters} onClose={onClose}>
      <form onSubmit={apply} className="flex flex-col gap-4">
        <PlaceField value={draft.location ?? me.postalCode ?? ''} onChange={(text) => change({ location: text })} />
        {location && (
          <div className="grid grid-cols-[6fr_5fr] gap-3">
            <RadiusField value={radius} onChange={(miles) => change({ radius: String(miles) })} />
            {choice('sort', t.sort, t.sorts)}
          </div>
        )}
        {choice('category', t.trade, trades, t.allTrades)}
        <LockedFeature feature="advanced-worker-search">
          <div className="grid grid-cols-2 gap-x-3 gap-y-4">
            {choice('minYears', t.advanced.minYears, named(YEARS, t.yearsOrMore), t.any)}
            {choice('minRating', t.advanced.minRating, named(RATINGS, t.starsOrMore), t.any)}
            {choice('badge', t.advanced.badge, badges, t.any)}
            {choice('language', t.advanced.language, languages, t.any)}
            {type === 'worker' && choice('maxRate', t.advanced.maxRate, named(RATES, t.upTo), t.any)}
            {type === 'worker' && (
              <Labelled label={t.advanced.freeOn}>
                {(control) => (
                  <input
                    {...control}
                    type="date"
                    min="2000-01-01"
                    max="2099-12-31"
                    className="control"
                    value={draft.freeOn ?? ''}
                    onChange={({ target }) => change({ freeOn: target.value || undefined })}
                  />
                )}
              </Labelled>
            )}
          </div>
        </LockedFeature>
        <div className="grid grid-cols-2 gap-3">
          <Button variant="secondary" onClick={() => onApply({ type: params.type })}>
            {t.clear}
          </Button>
          <Button type="submit">{t.apply}</Button>
        </div>
      </form>
    </Dialog>
  );
}
