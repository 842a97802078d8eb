import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { SelectField } from '@/platform/web/forms/fields';
import { useText } from '@/platform/web/language';
import { jobsText } from '../../locales';
import { termsText } from '../../locales/terms';

/** For a form whose values hold an `OvertimeRule` as `overtime`. */
export function OvertimeField(): ReactNode {
  const { label, rules } = useText(jobsText).overtime;
  const t = useText(termsText);
  const isCalifornia = useWatch({ name: 'overtime' }) === 'california';
  const hint = isCalifornia ? `${t.californiaHint} ${t.overtimeHint}` : t.overtimeHint;
  return <SelectField name="overtime" label={label} hint={hint} options={rules} />;
}
