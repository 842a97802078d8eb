import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useEffect } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { useMe } from '@/features/account/accounts/web';
import { ZIP_PATTERN } from '@/features/reference/places/domain/postal-code';
import { placesQuery } from '@/features/reference/places/web';
import { proposedOvertime } from '../../domain/overtime';
import { OvertimeField } from '../terms/overtime-field';
import type { JobValues } from './job-values';

/** Follows the state of the ZIP code until the poster chooses a rule. */
export function ProposedOvertimeField(): ReactNode {
  const { userType } = useMe();
  const { setValue, getValues } = useFormContext<JobValues>();
  const zip = useWatch<JobValues, 'postalCode'>({ name: 'postalCode' }).trim();
  const place = useQuery({ ...placesQuery(zip), enabled: ZIP_PATTERN.test(zip) }).data?.[0];
  const proposed = proposedOvertime(userType, place?.state ?? '');

  useEffect(() => {
    if (!getValues('isOvertimeChosen') && getValues('overtime') !== proposed) setValue('overtime', proposed);
  }, [proposed, getValues, setValue]);

  return (
    <div onChange={() => setValue('isOvertimeChosen', true)}>
      <OvertimeField />
    </div>
  );
}
