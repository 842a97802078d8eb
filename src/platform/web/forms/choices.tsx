import { clsx } from 'clsx';
import type { LucideIcon } from 'lucide-react';
import { type ReactNode, useId } from 'react';
import { FieldNote, LabelText } from '../ui/labelled';
import { TickBox } from '../ui/tick-box';
import type { FieldProps } from './fields';
import { useField } from './use-field';

export function Checkbox({ name, label, hint }: FieldProps): ReactNode {
  const { input, error } = useField(name);
  return <TickBox {...{ label, hint, error }} {...input} />;
}

interface ChipsProps extends FieldProps {
  options: Record<string, string>;
  /** With icons the choices stand in columns, which are quicker to scan when there are many. */
  icons?: Record<string, LucideIcon>;
  /** The field's value is then a list. */
  allowsMany?: boolean;
}

/** Choices that are all in view and take one tap. Real radios or checkboxes lie under them. */
export function Chips({ name, options, icons, allowsMany, ...text }: ChipsProps): ReactNode {
  const { input, error } = useField(name);
  const id = useId();
  return (
    <fieldset aria-describedby={id} className="flex min-w-0 flex-col gap-1.5">
      <legend className="mb-1.5">
        <LabelText {...text} />
      </legend>
      <div className={icons ? 'grid grid-cols-2 gap-1.5 text-sm sm:grid-cols-3' : 'flex flex-wrap gap-2'}>
        {Object.entries(options).map(([value, label]) => {
          const Icon = icons?.[value];
          return (
            <label
              key={value}
              className={clsx(
                'relative inline-flex min-h-11 items-center gap-1.5 rounded-control border border-edge/60 bg-surface py-1.5 leading-tight font-medium outline-offset-2 outline-accent has-checked:border-accent has-checked:bg-accent-soft has-checked:text-accent has-checked:ring-1 has-focus-visible:outline-2',
                icons ? 'pr-1 pl-2' : 'px-3',
              )}
            >
              <input
                type={allowsMany ? 'checkbox' : 'radio'}
                value={value}
                className="absolute inset-0 size-full cursor-pointer opacity-0"
                aria-invalid={Boolean(error)}
                {...input}
              />
              {Icon && <Icon className="size-4" />}
              {label}
            </label>
          );
        })}
      </div>
      <FieldNote id={id} hint={text.hint} error={error} />
    </fieldset>
  );
}
