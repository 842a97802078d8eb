import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { SelectField } from '@/platform/web/forms/fields';
import { useText } from '@/platform/web/language';
import type { OvertimeRule } from '../../domain/overtime';
import { jobsText } from '../../locales';
import { termsText } from '../../locales/terms';

/** For a form whose values hold an `OvertimeRule` as `overtime`. */
export function OvertimeField(): ReactNode {
  const { label, rules } = useText(jobsText).overtime;
  const t = useText(termsText);
  const rule = useWatch<{ overtime: OvertimeRule }, 'overtime'>({ name: 'overtime' });
  // A phone cuts the longer rules short in the list, so the hint gives them whole.
  const spelledOut = { california: t.californiaHint, 'daily-8': `${rules[rule]}.`, 'daily-12': `${rules[rule]}.` };
  const hint = rule === 'none' || rule === 'weekly' ? t.overtimeHint : `${spelledOut[rule]} ${t.overtimeHint}`;
  return <SelectField name="overtime" label={label} hint={hint} options={rules} />;
}
