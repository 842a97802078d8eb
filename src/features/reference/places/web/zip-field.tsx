import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { TextField } from '@/platform/web/forms/fields';
import { useText } from '@/platform/web/language';
import { ZIP_PATTERN } from '../domain/postal-code';
import { placesText } from '../locales';
import { placesQuery } from './queries';

/** Names the city as soon as the ZIP is whole, so that a slip of the thumb shows. */
export function ZipField({ hint }: { hint: string }): ReactNode {
  const t = useText(placesText);
  const typed = String(useWatch({ name: 'postalCode' }) ?? '').trim();
  const place = useQuery({ ...placesQuery(typed), enabled: ZIP_PATTERN.test(typed) }).data?.[0];
  return (
    <TextField
      name="postalCode"
      label={t.zip}
      hint={place ? `${place.city}, ${place.state}. ${hint}` : hint}
      inputMode="numeric"
      autoComplete="postal-code"
    />
  );
}
