import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useText } from '@/platform/web/language';
import { Button } from '@/platform/web/ui/button';
import { Labelled } from '@/platform/web/ui/labelled';
import { Select } from '@/platform/web/ui/select';
import { useSettled } from '@/platform/web/use-settled';
import { placesText } from '../locales';
import { placesQuery } from './queries';

const RADII = [5, 10, 25, 50, 100];

/** A ZIP or a city for a search. A name that several places share offers them to choose from. */
export function PlaceField({
  value,
  error,
  placeholder,
  onChange,
}: {
  value: string;
  error?: string;
  placeholder?: string;
  onChange(text: string): void;
}): ReactNode {
  const t = useText(placesText);
  const text = useSettled(value.trim());
  const { data: places = [] } = useQuery({ ...placesQuery(text), enabled: text.length >= 3 && !/^\d/.test(text) });
  return (
    <div className="flex flex-col gap-2">
      <Labelled label={t.place} error={error}>
        {(control) => (
          <input
            {...control}
            className="control"
            placeholder={placeholder ?? t.anywhere}
            maxLength={100}
            autoComplete="off"
            value={value}
            onChange={(event) => onChange(event.target.value)}
          />
        )}
      </Labelled>
      {places.length > 1 && (
        <fieldset className="flex flex-wrap gap-2">
          <legend className="mb-1.5 text-sm text-muted">{t.whichPlace}</legend>
          {places.map(({ location }) => (
            <Button key={location} variant="secondary" onClick={() => onChange(location)}>
              {location}
            </Button>
          ))}
        </fieldset>
      )}
    </div>
  );
}

export function RadiusField({ value, onChange }: { value: number; onChange(miles: number): void }): ReactNode {
  const t = useText(placesText);
  const options = Object.fromEntries([...RADII, value].map((miles) => [miles, t.within(miles)]));
  return (
    <Labelled label={t.distance}>
      {(control) => (
        <Select
          {...control}
          options={options}
          value={value}
          onChange={(event) => onChange(Number(event.target.value))}
        />
      )}
    </Labelled>
  );
}
