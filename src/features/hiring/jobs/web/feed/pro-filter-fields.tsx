import type { ReactNode } from 'react';
import { BADGE_KINDS } from '@/features/account/accounts/domain/badges';
import { useText } from '@/platform/web/language';
import { Labelled } from '@/platform/web/ui/labelled';
import { Select } from '@/platform/web/ui/select';
import type { ProFilters } from '../../domain/pro-filters';
import { jobsText } from '../../locales';
import { proFiltersFrom } from './filters';

const POSTED_WITHIN = [1, 3, 7, 14];
const RATINGS = [3, 4, 4.5];

export function ProFilterFields({
  filters,
  onChange,
}: {
  filters: ProFilters;
  onChange(changes: ProFilters): void;
}): ReactNode {
  const { proFilters: t, payTypes } = useText(jobsText);
  const change = (name: keyof ProFilters, text: string): void =>
    onChange({ [name]: proFiltersFrom({ [name]: text })[name] });

  const choice = (name: keyof ProFilters, options: Record<string, string>): ReactNode => (
    <Labelled label={t.labels[name]}>
      {(control) => (
        <Select
          {...control}
          none={t.any}
          options={options}
          value={filters[name] ?? ''}
          onChange={({ target }) => change(name, target.value)}
        />
      )}
    </Labelled>
  );
  // Not controlled, because a year that is half typed is no date yet.
  const date = (name: 'startsFrom' | 'startsBy', min?: string): ReactNode => (
    <Labelled label={t.labels[name]}>
      {(control) => (
        <input
          {...control}
          type="date"
          className="control"
          min={min}
          defaultValue={filters[name]}
          onChange={({ target }) => change(name, target.value)}
        />
      )}
    </Labelled>
  );

  return (
    <div className="grid grid-cols-2 items-end gap-3">
      {choice('payType', payTypes)}
      {choice('postedWithinDays', Object.fromEntries(POSTED_WITHIN.map((days) => [days, t.lastDays(days)])))}
      {date('startsFrom')}
      {date('startsBy', filters.startsFrom)}
      {choice('hirerRating', Object.fromEntries(RATINGS.map((stars) => [stars, t.stars(stars)])))}
      {choice(
        'hirerBadge',
        Object.fromEntries((['any', ...BADGE_KINDS] as const).map((kind) => [kind, t.badges[kind]])),
      )}
    </div>
  );
}
